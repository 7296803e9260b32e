import { linuxOs } from '../../../shared/os/linux';
import { fileSystem } from '../file-system';
import type { HostOs } from '../os';
import { isRoot } from '../root-trust';
import { actForCaller } from './caller';
import { hasDesktop, linuxElevation } from './elevation';
import { folders, makeFolder } from './folders';
import { tryLock } from './lock';
import { machineSettings, machineSteps } from './machine';
import {
  findRepositoryEntry,
  hasKeys,
  keyOfPackage,
  usesCudaKeyring,
} from './machine/apt-repository';
import { DOCKER, dockerFacts } from './machine/docker';
import { ubuntuDriverFacts } from './machine/driver';
import { fetchCompiler } from './machine/own-compiler';
import { linuxProbes } from './probes';
import { runSystemProgram } from './programs';
import { linuxSystemProxy } from './proxy';
import { alternativeChoiceSetting, alternativeSetting } from './settings/alternatives';
import { linkSetting, modeSetting } from './settings/files';
import { pkgConfigSetting } from './settings/pkg-config';
import { shellBlockSetting, shellLineSetting } from './settings/shell-files';
import { isRootsCommand } from './standby';
import { leaveTerminal } from './starting-terminal';
import { linuxTerminalEnvironment } from './terminal';
import { linuxToolchain } from './toolchain';

export const linuxHost: HostOs = {
  ...linuxOs,
  ...fileSystem,
  folders,
  isAdministrator: isRoot,
  isRootsCommand,
  actForCaller,
  hasDesktop,
  leaveTerminal,
  tryLock,
  elevation: linuxElevation,
  terminalEnvironment: linuxTerminalEnvironment,
  systemProxy: linuxSystemProxy,
  makeFolder,
  async announceChanges(scope) {
    // -X: only the cache is rebuilt, and no links are made in anyone's folders.
    if (scope === 'system') await runSystemProgram('/sbin/ldconfig', ['-X']);
  },
  probes: linuxProbes,
  toolchain: linuxToolchain,
  driverFacts: ubuntuDriverFacts,
  dockerFacts,
  dockerProgram: () => DOCKER,
  apt: { findRepositoryEntry, usesCudaKeyring, keyOfPackage, hasKeys, fetchCompiler },
  settings: {
    link: linkSetting,
    mode: modeSetting,
    'shell-block': shellBlockSetting,
    'shell-line': shellLineSetting,
    alternative: alternativeSetting,
    'alternative-choice': alternativeChoiceSetting,
    'pkg-config': pkgConfigSetting,
    ...machineSettings,
  },
  steps: machineSteps,
};
