import { tuneMessages as messages } from '../../../shared/messages/tune';
import type { Tweak } from '../../../shared/model/intent';
import { readTuning } from '../../engine';
import { exitCodes, type CommandDefinition, type Invocation } from '../command';
import { runIntent } from '../run-intent';

type Options = Partial<Record<'powerPlan' | 'tdrDelay' | 'persistence' | 'off', boolean>>;

async function listTweaks(invocation: Invocation): Promise<number> {
  const { say } = invocation;
  const { tweaks, byHand } = await readTuning();
  invocation.result({ changed: false, tweaks, byHand }, () => [
    ...tweaks.flatMap(({ id, title, description, isOn, obstacle }) => [
      `--${id}  ${say(title)} [${say(isOn ? messages.on() : messages.off())}]`,
      `  ${say(description)}`,
      ...(obstacle ? [`  ${say(obstacle)}`] : []),
    ]),
    ...[...byHand, ...(tweaks.length > 0 ? [messages.howTo()] : [])].map(say),
  ]);
  return exitCodes.done;
}

export const tuneCommand: CommandDefinition<Options> = {
  name: 'tune',
  summary: messages.command(),
  options: [
    { flags: '--power-plan', description: messages.onWindows({ title: messages.powerPlan() }) },
    { flags: '--tdr-delay', description: messages.onWindows({ title: messages.tdrDelay() }) },
    { flags: '--persistence', description: messages.onLinux({ title: messages.persistence() }) },
    { flags: '--off', description: messages.offOption() },
  ],
  changesMachine: true,
  examples: ['gpuwright tune', 'gpuwright tune --persistence', 'gpuwright tune --off'],
  run(invocation, { powerPlan, tdrDelay, persistence, off }) {
    const given = { 'power-plan': powerPlan, 'tdr-delay': tdrDelay, persistence };
    const tweaks = (Object.keys(given) as Tweak[]).filter((tweak) => given[tweak]);
    if (tweaks.length === 0 && !off) return listTweaks(invocation);
    return runIntent(invocation, { kind: 'tune', tweaks, off });
  },
};
