import { wasStartedElevated } from '../../elevated-start';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../../../../shared/failure';
import {
  driverPackageOf,
  parseDkmsFlavours,
  parseOfferedDrivers,
} from '../../../../shared/plan/driver/choice';
import type { UbuntuDriverFacts } from '../../../../shared/plan/driver/ubuntu';
import { driverMessages as messages } from '../../../../shared/messages/driver';
import type { StepOf } from '../../../../shared/model/steps';
import type { StepHandler } from '../../handlers';
import { exists } from '../../../common/files';
import { isProgram } from '../../look';
import { linuxProbes } from '../probes';
import { secureBoot } from '../inspect/kernel';
import { installedPackages, updatePackageLists } from './apt';
import { runLogged, type ProgramResult } from './logged-program';

const UBUNTU_DRIVERS = '/usr/bin/ubuntu-drivers';
const INCLUDE_DKMS = '--include-dkms';
const RUNFILE_UNINSTALLER = '/usr/bin/nvidia-uninstall';
/** Ubuntu's names, and those of NVIDIA's own repository. */
const DRIVER_PACKAGES = ['nvidia-driver*', 'nvidia-headless-*', 'nvidia-open*', 'cuda-drivers*'];

async function installedDriver(): Promise<
  Pick<UbuntuDriverFacts, 'installed' | 'installedBranch'>
> {
  const [packages, loaded] = await Promise.all([
    installedPackages(DRIVER_PACKAGES),
    linuxProbes.loadedDriverVersion?.(),
  ]);
  const versions = [...packages.values(), loaded ?? ''];
  const branches = versions.map((version) =>
    Number(/^(?:\d:)?(\d{3,4})\./.exec(version)?.[1] ?? 0),
  );
  const [installed = null] = [...packages.keys()]
    .flatMap((name) => driverPackageOf(name) ?? [])
    .sort((left, right) => right.branch - left.branch);
  return { installed, installedBranch: Math.max(...branches) };
}

/** The command line with no command opens the wizard, unless it is the self-contained one. */
function resumeAtLogin(): UbuntuDriverFacts['resume'] {
  const { DISPLAY, WAYLAND_DISPLAY, XDG_CONFIG_HOME } = process.env;
  if (!(DISPLAY || WAYLAND_DISPLAY) || wasStartedElevated()) return null;
  if (!existsSync(join(__dirname, 'main.mjs'))) return null;
  const folder = XDG_CONFIG_HOME?.startsWith('/') ? XDG_CONFIG_HOME : join(homedir(), '.config');
  const variables = ['ELECTRON_RUN_AS_NODE=1', 'GPUWRIGHT_RESUME=driver'];
  return {
    file: join(folder, 'autostart/gpuwright-resume.desktop'),
    command: ['/usr/bin/env', ...variables, process.execPath, join(__dirname, 'cli.cjs')],
  };
}

function ask(...args: string[]): Promise<ProgramResult> {
  return runLogged(UBUNTU_DRIVERS, args, { signal: AbortSignal.timeout(120_000) });
}

/** Newer releases pass over DKMS unless told; older ones refuse the option. */
async function dkmsFacts(): Promise<UbuntuDriverFacts['dkms']> {
  const optedIn = await ask('list', INCLUDE_DKMS);
  const { lines } = optedIn.failed ? await ask('list') : optedIn;
  return { flavours: parseDkmsFlavours(lines.join('\n')), isOptIn: !optedIn.failed };
}

export async function ubuntuDriverFacts(): Promise<UbuntuDriverFacts | null> {
  if (!(await isProgram(UBUNTU_DRIVERS))) return null;
  const [devices, dkms, installed, hasRunfileDriver, isSecureBoot, isNouveauLoaded] =
    await Promise.all([
      ask('devices'),
      dkmsFacts(),
      installedDriver(),
      exists(RUNFILE_UNINSTALLER),
      secureBoot(),
      exists('/sys/module/nouveau'),
    ]);
  const offered = parseOfferedDrivers(devices.lines.join('\n'));
  // Where apt's lists cannot be read it prints apt's error, and still exits with 0.
  const isBroken = devices.failed || devices.lines.some((line) => line.startsWith('E:'));
  return {
    offered,
    breakdown: isBroken && offered.length === 0 ? devices.tail.split('\n') : undefined,
    dkms,
    ...installed,
    hasRunfileDriver,
    isSecureBoot,
    isNouveauLoaded,
    resume: resumeAtLogin(),
  };
}

export const ubuntuDriverStep: StepHandler<StepOf<'ubuntu-driver'>> = {
  async isAllowed({ flavour }) {
    const [{ isWsl }, { installedBranch }] = await Promise.all([
      linuxProbes.system(),
      installedDriver(),
    ]);
    return !isWsl && parseInt(flavour) >= installedBranch && !(await exists(RUNFILE_UNINSTALLER));
  },

  async run({ flavour, includesDkms }, context) {
    await updatePackageLists(context);
    const { report } = context;
    const args = ['install', ...(includesDkms ? [INCLUDE_DKMS] : []), `nvidia:${flavour}`];
    const result = await runLogged(UBUNTU_DRIVERS, args, { report });
    // It also exits with 0 when it finds nothing to install.
    const name = `nvidia-driver-${flavour}`;
    if (result.failed || !(await installedPackages([name])).has(name)) {
      throw new Failure(
        'driver-install-failed',
        messages.notInstalled({ name, output: result.tail }),
      );
    }
  },
};
