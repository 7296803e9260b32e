import type { PlatformId } from '../model/basics';

// The self-contained command line is one folder: dist/, which serves both platforms, and for each
// platform a launcher and a Node. A release's archive and a bundle lay it out alike.

export const commandLines = {
  'linux-x86_64': { launcher: 'gpuwright', node: 'linux-x86_64/node', extension: '.tar.gz' },
  'windows-x86_64': {
    launcher: 'gpuwright.cmd',
    node: 'windows-x86_64/node.exe',
    extension: '.zip',
  },
} as const satisfies Record<PlatformId, object>;

const WIZARD_FILES = /^(main\.[cm]js|preload\.cjs|engine\.cjs|renderer\/.*)$/;

/** Of a file in dist/, named with forward slashes. */
export function isForCommandLine(path: string): boolean {
  return !WIZARD_FILES.test(path);
}

/** The name of a release's archive, without its extension, and of the folder in it. */
export function releaseName(version: string, platform: PlatformId): string {
  return `gpuwright-${version}-${platform}`;
}

export function isReleaseArchive(name: string, platform: PlatformId): boolean {
  const { extension } = commandLines[platform];
  return name.startsWith('gpuwright-') && name.includes(`-${platform}`) && name.endsWith(extension);
}

/** A file of the command line, held in memory. */
export interface CarriedFile {
  path: string;
  content: Uint8Array;
  sha256: string;
}
