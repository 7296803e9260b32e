import { commandMessages as messages } from '../../../shared/messages/cli';
import { selectionMessages } from '../../../shared/messages/selection';
import { scopeSchema } from '../../../shared/model/basics';
import type { InstallIntent } from '../../../shared/model/intent';
import { unquote } from '../../../shared/version';
import type { CommandDefinition } from '../command';
import { runIntent } from '../run-intent';
import {
  setupIntent,
  setupOptions,
  staticLibraryOptions,
  type SetupOptions,
} from '../setup-options';

type Passed =
  | 'staticLibraries'
  | 'scope'
  | 'prefix'
  | 'installCompiler'
  | 'hostCompiler'
  | 'moveLeftovers'
  | 'force'
  | 'method'
  | 'installer'
  | 'lock';
type Options = SetupOptions &
  Pick<InstallIntent, Passed> & {
    environment?: string[];
    visualStudio?: string[];
    default: boolean;
  };

function withoutNone(list: string[] | undefined): string[] | undefined {
  return list?.map(unquote).filter((item) => item.toLowerCase() !== 'none');
}

export const installCommand: CommandDefinition<Options> = {
  name: 'install',
  summary: messages.install(),
  changesMachine: true,
  options: [
    ...setupOptions,
    ...staticLibraryOptions,
    { flags: '--scope <scope>', description: messages.scope(), choices: scopeSchema.options },
    { flags: '--prefix <dir>', description: messages.prefix() },
    { flags: '--no-default', description: selectionMessages.noDefault() },
    { flags: '--environment <a,b|none>', description: messages.environment(), isList: true },
    { flags: '--visual-studio <dir|none>', description: messages.visualStudio(), isList: true },
    { flags: '--install-compiler', description: messages.installCompiler() },
    { flags: '--no-install-compiler', description: messages.noInstallCompiler() },
    { flags: '--host-compiler <path>', description: selectionMessages.hostCompiler() },
    { flags: '--move-leftovers', description: messages.moveLeftovers() },
    { flags: '--force', description: messages.force() },
    { flags: '--method <name>', description: messages.method(), choices: ['archives', 'apt'] },
    { flags: '--installer <file>', description: messages.installer() },
    { flags: '--lock <file>', description: messages.lock() },
  ],
  examples: [
    'gpuwright install',
    'gpuwright install --for tensorflow@2.17 --source nvidia-cn',
    'gpuwright install --cuda 12.3 --cudnn 8.9.7 --scope user --yes --accept-license',
    'gpuwright install --cuda 12.4 --components libcublas,nsight_systems --dry-run',
  ],
  run(invocation, options) {
    const { scope, prefix, installCompiler, moveLeftovers, force, method, installer, lock } =
      options;
    const { staticLibraries } = options;
    const isAdding =
      Boolean(options.components?.length) || (staticLibraries !== undefined && !options.preset);
    return runIntent(invocation, {
      ...setupIntent(options),
      ...{ scope, prefix, installCompiler, moveLeftovers, force, method, installer, lock },
      staticLibraries,
      hostCompiler: options.hostCompiler,
      noDefault: options.default ? undefined : true,
      isAddition: isAdding && !options.for?.length,
      environmentItems: withoutNone(options.environment)?.map((id) =>
        id.toLowerCase().replaceAll('_', '-'),
      ),
      visualStudios: withoutNone(options.visualStudio),
    });
  },
};
