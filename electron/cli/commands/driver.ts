import { driverMessages as messages } from '../../../shared/messages/driver';
import { pageOpener } from '../../engine';
import { hasTerminal } from '../ask';
import { exitCodes, type CommandDefinition } from '../command';
import { planJson } from '../plan-output';
import { outcomeLines } from '../run-intent';

export const driverCommand: CommandDefinition<{ cuda?: string; yes?: boolean }> = {
  name: 'driver',
  summary: messages.command(),
  options: [{ flags: '--cuda <version>', description: messages.cudaOption() }],
  changesMachine: true,
  examples: ['gpuwright driver', 'gpuwright driver --cuda 12.8 --dry-run'],
  async run(invocation, { cuda, yes }) {
    const { plan, outcome, driverPage: page } = await invocation.carryOut({ kind: 'driver', cuda });
    const json = {
      ...planJson(plan, outcome),
      page,
      standing: plan.standing,
      nextSteps: plan.nextSteps ?? [],
    };
    const isLeftToUser = page !== null && !invocation.isDryRun;
    invocation.result(json, () =>
      isLeftToUser ? [page] : outcomeLines(plan, outcome, invocation),
    );

    const canAsk = !invocation.isJson && (yes === true || hasTerminal());
    const openPage = pageOpener();
    if (isLeftToUser && openPage && canAsk) {
      if (await invocation.confirm(messages.openPage({ page }))) await openPage(page);
    }
    return exitCodes.done;
  },
};
