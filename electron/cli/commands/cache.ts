import { formatBytes } from '../../../shared/bytes';
import { usageFailure } from '../../../shared/failure';
import { cacheMessages as messages } from '../../../shared/messages/cache';
import { unquote } from '../../../shared/version';
import { emptyCache, readCache } from '../../engine';
import { exitCodes, type CommandDefinition } from '../command';

export const cacheCommand: CommandDefinition = {
  name: 'cache',
  summary: messages.summary(),
  changesMachine: true,
  arguments: [{ name: '[action]', description: messages.action(), choices: ['show', 'clear'] }],
  examples: ['gpuwright cache', 'gpuwright cache clear'],
  async run(invocation, _options, [typed = 'show']) {
    const action = unquote(typed).toLowerCase();
    if (action !== 'show' && action !== 'clear') {
      throw usageFailure('unknown-action', messages.unknownAction({ action: typed }));
    }
    if (action === 'clear' && !invocation.isDryRun) {
      const freed = await emptyCache();
      const cleared = messages.cleared({ size: formatBytes(freed.freedBytes) });
      invocation.result(freed, () => [invocation.say(cleared)]);
      return exitCodes.done;
    }
    const usage = await readCache();
    const { folder, bytes, limitBytes, archives: whole, partial } = usage;
    invocation.result(usage, () =>
      [
        messages.folder({ folder }),
        messages.usage({
          size: formatBytes(bytes),
          limit: formatBytes(limitBytes),
          whole,
          partial,
        }),
        ...(bytes > 0 ? [messages.howToClear()] : []),
      ].map((text) => invocation.say(text)),
    );
    return exitCodes.done;
  },
};
