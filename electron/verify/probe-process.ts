import { isAbsolute, join } from 'node:path';
import type { Environment } from '../../shared/model/basics';
import {
  ANSWER_MARK,
  type Answer,
  type Fault,
  type ProbeRequest,
  type Stages,
} from './gpu-probe/protocol';
import { runProgram, type Limits } from './run-program';

export interface Probe {
  /** Where the probe crashed or hung before this stage, that is the answer. */
  answer<Name extends keyof Stages>(stage: Name): Promise<Answer<Stages[Name]>>;
}

/** Starts the child process that loads NVIDIA's libraries. */
export function startProbe(request: ProbeRequest, environment: Environment, limits: Limits): Probe {
  const answers = new Map<string, Answer<unknown>>();
  const waiting: (() => void)[] = [];
  let ending: Fault | undefined;

  function wake(): void {
    for (const resume of waiting.splice(0)) resume();
  }
  function takeLine(line: string): boolean {
    if (!line.startsWith(ANSWER_MARK)) return false;
    answers.set(...(JSON.parse(line.slice(ANSWER_MARK.length)) as [string, Answer<unknown>]));
    wake();
    return true;
  }

  void runProgram(process.execPath, [join(__dirname, 'gpu-probe.cjs'), JSON.stringify(request)], {
    ...limits,
    // A new terminal's NODE_OPTIONS is meant for the user's own Node.
    environment: { ...environment, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '' },
    loads: [request.cudart, request.task === 'devices' ? null : request.cudnn]
      .filter((path) => path !== null)
      .filter(isAbsolute),
    takeLine,
    writesUtf8: true,
  }).then(({ ending: how, detail, output }) => {
    ending =
      how === 'hung'
        ? { kind: 'hang', seconds: limits.timeoutSeconds }
        : { kind: 'crash', detail, output };
    wake();
  });

  return {
    async answer<Name extends keyof Stages>(stage: Name) {
      while (!answers.has(stage) && !ending) {
        await new Promise<void>((resume) => waiting.push(resume));
      }
      return (answers.get(stage) ?? { fault: ending }) as Answer<Stages[Name]>;
    },
  };
}
