import { commandMessages as messages } from '../../../shared/messages/cli';
import { scopeSchema } from '../../../shared/model/basics';
import type { IntentOf } from '../../../shared/model/intent';
import type { CommandDefinition } from '../command';
import { runIntent } from '../run-intent';
import { sourceOption, staticLibraryOptions } from '../setup-options';

export const cudnnCommand: CommandDefinition<Omit<IntentOf<'cudnn'>, 'kind'>> = {
  name: 'cudnn',
  summary: messages.cudnn(),
  changesMachine: true,
  arguments: [{ name: '[version|file]', description: messages.cudnnArgument() }],
  options: [
    { flags: '--prefix <dir>', description: messages.cudnnPrefix() },
    { flags: '--cuda <version>', description: messages.cudnnCuda() },
    { flags: '--scope <scope>', description: messages.cudnnScope(), choices: scopeSchema.options },
    ...staticLibraryOptions,
    sourceOption,
  ],
  examples: [
    'gpuwright cudnn 8.9.7',
    'gpuwright cudnn ~/Downloads/cudnn.tar.xz --prefix /usr/local/cuda-12.3',
  ],
  run: (invocation, { prefix, cuda, scope, source, staticLibraries }, [cudnn]) =>
    runIntent(invocation, { kind: 'cudnn', cudnn, prefix, cuda, scope, source, staticLibraries }),
};
