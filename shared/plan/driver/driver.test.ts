import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { oneTimeAutostart } from '../../os/linux/autostart';
import { driverPackageOf, parseOfferedDrivers } from './choice';
import { driverPlan } from '.';
import type { UbuntuDriverFacts } from './ubuntu';
import { snapshotWith, type MachineSketch } from '../test-machines';

const packageOf = (flavour: string) => driverPackageOf(`nvidia-driver-${flavour}`)!;
const offer = (flavours: string) => ({ offered: flavours.split(' ').map(packageOf) });
const installed = (flavour: string) => ({
  installed: packageOf(flavour),
  installedBranch: parseInt(flavour),
});

const ubuntu: UbuntuDriverFacts = {
  ...offer('470 535 535-open 570 570-open 580 580-open 590-open 595-server-open'),
  installed: null,
  installedBranch: 0,
  hasRunfileDriver: false,
  isSecureBoot: false,
  isNouveauLoaded: false,
  dkms: { flavours: [], isOptIn: true },
  resume: null,
};

const toolkit = (version: string) =>
  ({
    prefix: '/opt/cuda',
    version,
    origin: 'apt',
    scope: 'system',
    cudnn: null,
    isActive: true,
    receipt: null,
  }) as const;

type Facts = Partial<UbuntuDriverFacts> | null;

function plan(
  { cuda, has, ...machine }: MachineSketch & { cuda?: string; has?: string },
  facts: Facts,
) {
  return driverPlan(
    { kind: 'driver', cuda },
    snapshotWith(machine, { toolkits: has ? [toolkit(has)] : [] }),
    facts && { ...ubuntu, ...facts },
  );
}

// prettier-ignore
test.each<[string, Parameters<typeof plan>[0], Facts, string | null, string[]]>([
  ['the newest desktop driver', { gpus: ['8.6'] }, {}, '590-open', []],
  ['the proprietary modules before 560', { gpus: ['8.6'] }, offer('535-open 535'), '535', []],
  ['a server driver where no other will do', { gpus: ['8.6'], cuda: '13.2' }, {}, '595-server-open', []],
  ['the last branch for Maxwell', { gpus: ['5.2'] }, {}, '580', []],
  ['the last branch for Kepler', { gpus: ['3.5'], cuda: '11.8' }, {}, '470', []],
  ['an old and a new GPU', { gpus: ['8.6', '6.1'] }, {}, '580', []],
  ['open modules for Blackwell', { gpus: ['12.0'] }, offer('580 570-open'), '570-open', ['open-kernel-module-required']],
  ['Blackwell on the wrong modules', { gpus: ['12.0'], driver: '570.86', status: 'no-devices' }, { ...offer('570 570-open'), ...installed('570') }, '570-open', ['open-kernel-module-required']],
  ['Secure Boot and nouveau', { gpus: ['8.6'] }, { isSecureBoot: true, isNouveauLoaded: true }, '590-open', ['secure-boot-on', 'nouveau-active']],
  ['an update', { gpus: ['8.6'], driver: '535.183' }, installed('535'), '590-open', ['driver-fits']],
  ['enough for the named CUDA', { gpus: ['8.6'], driver: '535.183', cuda: '12.2' }, {}, null, ['driver-fits']],
  ['newer than Ubuntu’s', { gpus: ['8.6'], driver: '615.71' }, {}, null, ['driver-fits']],
  ['never a downgrade', { gpus: ['8.6'], status: 'not-loaded' }, { installedBranch: 615 }, null, ['error driver-downgrade']],
  ['waiting for a restart', { gpus: ['8.6'], driver: '535.183', status: 'mismatch' }, installed('580'), null, ['driver-not-loaded']],
  ['prebuilt modules before newer ones to build', { gpus: ['8.6'] }, { ...offer('580-open 590-open'), dkms: { flavours: ['590-open'], isOptIn: true } }, '580-open', []],
  ['a kernel with no prebuilt modules', { gpus: ['8.6'] }, { ...offer('580-open'), dkms: { flavours: ['580-open'], isOptIn: true } }, '580-open', ['driver-built-here']],
  ['the same under Secure Boot', { gpus: ['8.6'] }, { ...offer('580-open'), dkms: { flavours: ['580-open'], isOptIn: true }, isSecureBoot: true }, null, ['error secure-boot-rejects-module']],
  ['nothing new enough', { gpus: ['8.6'], cuda: '13.4' }, {}, null, ['error driver-not-offered']],
  ['nothing new enough for the installed toolkit', { gpus: ['8.6'], driver: '535.183', cuda: '12.4', has: '13.0' }, offer('570-open'), null, ['error driver-not-offered']],
  ['a toolkit that the GPU cannot use', { gpus: ['5.2'], has: '13.0' }, offer('570'), '570', []],
  ['ubuntu-drivers broke down', { gpus: ['8.6'] }, { offered: [], breakdown: ['KeyError'] }, null, ['error ubuntu-drivers-failed']],
  ['the same beside a working driver', { gpus: ['8.6'], driver: '535.183' }, { offered: [], breakdown: ['KeyError'] }, null, ['driver-fits', 'ubuntu-drivers-failed']],
  ['a CUDA that is older than the GPU', { gpus: ['12.0'], cuda: '12.3' }, offer('550-open 570-open'), '570-open', ['open-kernel-module-required', 'gpu-too-new']],
  ['a CUDA that has dropped the GPU', { gpus: ['5.2'], cuda: '13' }, {}, null, ['error gpu-too-old']],
  ['GPUs that need both kinds', { gpus: ['6.1', '12.0'] }, {}, null, ['error driver-modules-conflict']],
  ['a driver from the .run file', { gpus: ['8.6'], driver: '535.183', cuda: '13' }, { hasRunfileDriver: true }, null, ['error driver-from-runfile']],
  ['no ubuntu-drivers', { gpus: ['8.6'] }, null, null, ['error ubuntu-drivers-missing']],
  ['no GPU', { gpus: [] }, {}, null, ['no-gpu']],
  ['never in WSL', { gpus: [], isWsl: true }, {}, null, ['driver-in-wsl', 'driver-download']],
  ['Windows, new enough', { gpus: ['8.6'], isWindows: true, driver: '560.94', cuda: '12.3' }, null, null, ['driver-fits']],
])('%s', (_name, machine, facts, flavour, findings) => {
  const result = plan(machine, facts);
  expect(result.steps).toMatchObject(flavour ? [{ kind: 'ubuntu-driver', flavour }] : []);
  const ids = result.findings.map(({ id, severity }) => (severity === 'error' ? `error ${id}` : id));
  expect(ids).toEqual(findings);
});

test.each([
  [{ gpus: ['8.6'], driver: '536.25', cuda: '12.3' }, '545.84'],
  [{ gpus: ['12.0'], cuda: '12.8' }, '570.65'],
  [{ gpus: ['5.2'] }, '576.02'],
])('on Windows, %j is told to get %s from NVIDIA’s page', (machine, version) => {
  const { steps, findings } = plan({ ...machine, isWindows: true }, null);
  expect(steps).toEqual([]);
  expect(findings[0]?.fix?.en).toContain(
    `${version} or later for your GPU from https://www.nvidia`,
  );
});

test.each<[Parameters<typeof plan>[0], string, RegExp]>([
  [{ gpus: [] }, 'no-gpu', /needs no driver/],
  [{ gpus: ['8.6'], cuda: '12.8' }, 'driver-missing', /CUDA 12\.8 needs driver 570\.26/],
  [{ gpus: ['8.6'], driver: '535.183', status: 'mismatch' }, 'driver-down', /restart/],
  [{ gpus: ['8.6'], driver: '535.183', has: '13.0' }, 'driver-too-old', /13\.0 toolkit.*580/],
  [{ gpus: ['12.0'], driver: '550.54' }, 'driver-too-old', /cannot drive it/],
  [{ gpus: ['8.6'], driver: '535.183', has: '12.4' }, 'driver-fits', /up to 12\.2/],
])('%j stands as %s', (machine, id, words) => {
  expect(plan(machine, {}).standing).toMatchObject({
    id,
    message: { en: expect.stringMatching(words) },
  });
});

test('third parties’ drivers are passed over', () => {
  const output = 'driver   : nvidia-driver-590 - third-party non-free recommended\r\n';
  expect(parseOfferedDrivers(`${output}driver : nvidia-driver-580-open - distro free\r\n`)).toEqual(
    [{ flavour: '580-open', branch: 580, isServer: false, isOpen: true }],
  );
});

test('the autostart entry escapes its arguments as the Desktop Entry Specification says', () => {
  expect(oneTimeAutostart('/a b/x.desktop', ['/100% "$x"\\'])).toContain(
    String.raw`Exec=/bin/sh "-c" "/bin/rm -f -- \\"\\$0\\"; exec \\"\\$@\\"" "/a b/x.desktop" "/100%% \\"\\$x\\"\\\\"`,
  );
});

const outputs = new URL('../../../shared/data/outputs/', import.meta.url);

describe.skipIf(!existsSync(outputs))('real outputs in ../shared/data (skipped if absent)', () => {
  test.each([
    ['blackwell-wrong-recommendation', '12.0', '570-open'],
    ['recommends-server', '3.5', '450'],
  ])('%s', (name, capability, flavour) => {
    const output = readFileSync(new URL(`ubuntu-drivers-linux-${name}.txt`, outputs), 'utf8');
    const { steps } = plan({ gpus: [capability] }, { offered: parseOfferedDrivers(output) });
    expect(steps).toMatchObject([{ flavour }]);
  });
});
