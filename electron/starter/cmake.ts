import template from '../../assets/starter/CMakeLists.txt?raw';
import { starterBuildMessages as messages } from '../../shared/messages/starter-build';
import { systems } from '../../shared/os';
import { platformToolsetOf } from '../../shared/os/windows/visual-studio';
import { quotedWord } from '../../shared/terminal-text';
import type { Text } from '../../shared/text';
import { lineOf } from '../../shared/version';
import { fill, pinnedToolsetOf, type ProjectFiles, type StarterSetup } from './setup';

export function cmakeSteps({ platform }: StarterSetup, folder: string): Text[] {
  // Unlike cd, pushd changes the drive in both cmd and PowerShell.
  const [enter, hello, clion] =
    systems[platform].hostCompiler.kind === 'msvc'
      ? ['pushd', '.\\build\\Debug\\hello.exe', messages.inClionWithMsvc()]
      : ['cd', './build/hello', messages.inClion()];
  const there = `${enter} ${quotedWord(folder)}`;
  const lines = [there, 'cmake -B build', 'cmake --build build', hello].join('\n');
  return [messages.withCmake({ lines }), clion];
}

export function cmakeFiles(setup: StarterSetup): ProjectFiles {
  const { compiler, targets } = setup;
  function quoted(path: string): string {
    const slashed = /^\w:\\|^\\\\/.test(path) ? path.replaceAll('\\', '/') : path;
    return `"${slashed.replace(/[\\"$]/g, '\\$&')}"`;
  }
  const msvc = compiler?.kind === 'msvc' ? compiler : null;
  const pinned = msvc && pinnedToolsetOf(msvc);
  const toolset = [
    ...(msvc ? [platformToolsetOf(msvc.version)] : []),
    ...(pinned ? [`version=${pinned}`] : []),
    `cuda=${setup.hasMsbuildFiles ? '${CUDA_ROOT}' : lineOf(setup.cuda)}`,
  ];
  return {
    'CMakeLists.txt': fill(template, {
      prefix: quoted(setup.prefix),
      hostCompiler: quoted(compiler?.path ?? ''),
      architectures: targets
        .map(({ architecture, isNative }) => `${architecture}-${isNative ? 'real' : 'virtual'}`)
        .join(';'),
      toolset: toolset.join(','),
    }),
  };
}
