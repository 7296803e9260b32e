import { commandMessages as messages } from '../../../shared/messages/cli';
import { partMessages } from '../../../shared/messages/parts';
import { scopeSchema, type Scope } from '../../../shared/model/basics';
import type { CommandDefinition } from '../command';
import { runIntent } from '../run-intent';

export const uninstallCommand: CommandDefinition<{ scope?: Scope; only?: string[] }> = {
  name: 'uninstall',
  summary: messages.uninstall(),
  changesMachine: true,
  arguments: [{ name: '<version>', description: messages.toolkitArgument() }],
  options: [
    {
      flags: '--scope <scope>',
      description: messages.uninstallScope(),
      choices: scopeSchema.options,
    },
    { flags: '--only <a,b>', description: partMessages.onlyOption(), isList: true },
  ],
  examples: ['gpuwright uninstall 12.4', 'gpuwright uninstall 12.4 --only cudnn,libnpp'],
  run: (invocation, { scope, only }, [toolkit = '']) =>
    runIntent(invocation, { kind: 'uninstall', toolkit, scope, only }),
};
