import type { makeUbuntu } from './ubuntu';

type Ubuntu = Awaited<ReturnType<typeof makeUbuntu>>;

/** The driver's refusals go to standard output, and "not supported" exits with 0. */
export async function refusePersistence(ubuntu: Ubuntu, how: 'unsupported' | 'denied') {
  const words = {
    unsupported: `echo 'Setting persistence mode is not supported for GPU 00000000:01:00.0.'
      echo 'Treating as warning and moving on.'; echo 'All done.'; exit 0`,
    denied: `echo 'Unable to set persistence mode for GPU 00000000:01:00.0: Insufficient Permissions'
      echo 'Terminating early due to previous errors.'; exit 4`,
  };
  const real = (await ubuntu.read('/usr/bin/nvidia-smi'))!;
  const refusal = `case "$*" in *--persistence-mode=*) ${words[how]} ;; esac`;
  await ubuntu.write('/usr/bin/nvidia-smi', real.replace('\n', `\n${refusal}\n`), '755');
  return () => ubuntu.write('/usr/bin/nvidia-smi', real, '755');
}

/** An ubuntu-drivers that has these flavours, and installs the one that it is given. */
export function offerDrivers(ubuntu: Ubuntu, ...flavours: string[]) {
  const lines = flavours.map((name) => `echo 'driver   : nvidia-driver-${name} - distro non-free'`);
  return ubuntu.standIn(
    'ubuntu-drivers',
    `case $1 in
      devices) ${lines.join('; ')} ;;
      install) apt-get install --yes "nvidia-driver-\${2#nvidia:}" ;;
    esac`,
  );
}

export const UBUNTU_DRIVERS_CRASH = `
  echo 'Traceback (most recent call last):' >&2
  echo "ModuleNotFoundError: No module named 'apt_pkg'" >&2; exit 1`;
