import { setTimeout as sleep } from 'node:timers/promises';
import { explain, logTooLarge } from '../../shared/explain/explain';
import {
  concernsMachine,
  environmentNamedIn,
  withMachine,
  type Machine,
} from '../../shared/explain/machine';
import { MAX_LOG_BYTES, type Explanation } from '../../shared/model/explanation';
import { readUserFile, readUserStream } from '../common/user-file';
import { os } from '../os';
import { realPathOf } from '../os/look';
import { runDoctor } from './doctor';

const LOG_LIMIT = { bytes: MAX_LOG_BYTES, exceeded: logTooLarge };
/** A large log is answered within two seconds, start and reading included. A pasted error can wait. */
const PATIENCE_MS = { log: 1000, paste: 8000 };
const LONGEST_PASTE = 1_000_000;

export function readLog(source: string | AsyncIterable<Buffer>): Promise<string> {
  return typeof source === 'string'
    ? readUserFile(source, LOG_LIMIT)
    : readUserStream(source, LOG_LIMIT);
}

async function lookAtMachine(named: string | undefined): Promise<Machine> {
  // Merely asking for a network path would send the user's login to a host that a log chose.
  const isLocal = named !== undefined && /^(\/|[a-z]:[\\/])(?![\\/])/i.test(named);
  const environment = isLocal ? await realPathOf(named) : undefined;
  return { ...(await runDoctor({ pythons: environment ? [environment] : [] })), environment };
}

/** Explains a text, with what this machine shows if the doctor answers in the time that is left. */
export async function explainLog(
  text: string,
  options: { patienceMs?: number; isTextOnly?: boolean | undefined } = {},
): Promise<Explanation> {
  const isPaste = text.length <= LONGEST_PASTE;
  const deadline = Date.now() + (options.patienceMs ?? PATIENCE_MS[isPaste ? 'paste' : 'log']);
  const here = os.id === 'windows-x86_64' ? 'windows' : 'linux';
  const explanation = explain(text, options.isTextOnly ? undefined : here);
  const isOpen = isPaste && explanation.verdict === 'unknown';
  if (options.isTextOnly || !(isOpen || concernsMachine(explanation))) return explanation;
  if (Date.now() >= deadline) return withMachine(explanation, null);
  const late = sleep(deadline - Date.now(), null, { ref: false });
  const machine = lookAtMachine(environmentNamedIn(explanation)).catch(() => null);
  return withMachine(explanation, await Promise.race([machine, late]));
}
