import { dockerMessages as messages } from '../../../shared/messages/docker';
import { hasFailed } from '../../../shared/model/verdict';
import { checkDocker } from '../../engine';
import { exitCodes, type CommandDefinition } from '../command';
import { planJson } from '../plan-output';
import { outcomeLines } from '../run-intent';
import { sourceOption } from '../setup-options';

export const dockerCommand: CommandDefinition<{ source?: string; test?: boolean }> = {
  name: 'docker',
  summary: messages.command(),
  options: [sourceOption, { flags: '--test', description: messages.testOption() }],
  changesMachine: true,
  examples: ['gpuwright docker --dry-run', 'gpuwright docker --test'],
  async run(invocation, { source, test }) {
    const { plan, outcome: applied } = await invocation.carryOut({ kind: 'docker', source });
    const { checks, ...images } = await checkDocker(test === true && !invocation.isDryRun);
    const outcome = { ...applied, checks };
    invocation.result({ ...planJson(plan, outcome), ...images, standing: plan.standing }, () =>
      outcomeLines(plan, outcome, invocation),
    );
    return hasFailed(outcome) ? exitCodes.failed : exitCodes.done;
  },
};
