import { explainMessages as messages } from '../../../shared/messages/explain';
import {
  findingsBeside,
  type ExplainedCause,
  type Explanation,
} from '../../../shared/model/explanation';
import { explainLog, readLog } from '../../engine';
import { exitCodes, type CommandDefinition, type Invocation } from '../command';

type Say = Invocation['say'];

export const explainCommand: CommandDefinition<{ textOnly?: boolean }> = {
  name: 'explain',
  summary: messages.summary(),
  arguments: [{ name: '[file]', description: messages.fileArgument() }],
  options: [{ flags: '--text-only', description: messages.noMachineOption() }],
  examples: ['gpuwright explain build.log', 'python train.py 2>&1 | gpuwright explain'],
  async run(invocation, { textOnly }, [file = '-']) {
    if (file === '-' && process.stdin.isTTY) invocation.note(messages.pasteNow());
    const text = await readLog(file === '-' ? process.stdin : file);
    const explanation = await explainLog(text, { isTextOnly: textOnly });
    invocation.result(explanation, () => linesOf(explanation, invocation.say));
    return exitCodes.done;
  },
};

function linesOf({ summary, causes, lead }: Explanation, say: Say): string[] {
  const others = (index: number): string[] => (index === 1 ? ['', say(messages.alsoSeen())] : []);
  return [
    say(summary),
    ...(lead ? [lead] : causes).flatMap((cause, index) => [
      ...others(index),
      '',
      ...causeLines(cause, say),
    ]),
  ];
}

function causeLines(cause: ExplainedCause, say: Say): string[] {
  const { id, title, message, evidence, machine, fix, avoid } = cause;
  const details = [
    say(messages.evidenceLine(evidence)),
    say(message),
    ...(machine ? [say(messages.machineLine({ text: machine.summary }))] : []),
    // Their own remedies would compete with the one below.
    ...findingsBeside(fix, machine?.findings ?? []).map(
      (finding) => `  - ${say({ ...finding.message, remedies: [] })}`,
    ),
    say(messages.fixLine({ text: fix })),
    ...(avoid ? [say(messages.avoidLine({ text: avoid }))] : []),
  ];
  return [`${say(title)} [${id}]`, ...details.map((line) => `  ${line}`)];
}
