import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import licence from '../../../LICENSE?raw';
import bundleCmd from '../../../packaging/bundle/gpuwright.cmd?raw';
import bundleSh from '../../../packaging/bundle/gpuwright.sh?raw';
import launcherCmd from '../../../packaging/standalone/gpuwright.cmd?raw';
import launcherSh from '../../../packaging/standalone/gpuwright?raw';
import { filterAsync, flatMapAsync } from '../../../shared/lists';
import type { PlatformId } from '../../../shared/model/basics';
import {
  commandLines,
  isReleaseArchive,
  type CarriedFile,
} from '../../../shared/teams/command-line';
import type { CommandLineParts } from '../../../shared/teams/plan-command-line';
import { namesIn } from '../../common/files';
import { carriedFile, programFiles, readNode } from './node-runtime';

const launchers = {
  'linux-x86_64': { inner: launcherSh, outer: bundleSh, name: 'gpuwright.sh' },
  'windows-x86_64': { inner: launcherCmd, outer: bundleCmd, name: 'gpuwright.cmd' },
};

function textFile(path: string, text: string): CarriedFile {
  return carriedFile(path, Buffer.from(text));
}

async function releasesIn(folder: string, platform: PlatformId): Promise<string[]> {
  const names = await namesIn(folder).catch(() => []);
  const files = names.filter((name) => isReleaseArchive(name, platform)).sort();
  return files.reverse().map((name) => join(folder, name));
}

/** Nobody named the file, and it may lie in /tmp, so another user's is passed over. */
async function isOursOrRoots(file: string): Promise<boolean> {
  const owner = (await stat(file).catch(() => null))?.uid;
  return owner !== undefined && [0, process.getuid?.()].includes(owner);
}

/** A bundle's command line is this very program, on a Node that is already on this machine. */
export const commandLineParts: CommandLineParts = {
  program: async () => [...(await programFiles(__dirname)), textFile('LICENSE', licence)],
  launchers(platform) {
    const { inner, outer, name } = launchers[platform];
    return {
      inner: textFile(commandLines[platform].launcher, inner),
      outer: textFile(name, outer),
    };
  },
  nodeIn: readNode,
  async nodesNearby(platform, bundleFolder) {
    const home = dirname(__dirname);
    // The desktop packages keep their platform's archive in resources/, above their app/.
    const beside = await flatMapAsync([home, dirname(home)], (one) => releasesIn(one, platform));
    return [
      ...('electron' in process.versions ? [] : [process.execPath]),
      ...(await releasesIn(bundleFolder, platform)),
      ...(await filterAsync(beside, isOursOrRoots)),
    ];
  },
  textFile,
};
