// The machine as five links, from the GPU to Python, and the first of them that needs the user.
import { chainMessages as messages } from '../messages/wizard-chain';
import type { FindingId } from '../model/finding-ids';
import { listOf, type Text, type TextValue } from '../text';
import type { Checkup, DoctorFinding } from './checkup';

const linkIds = ['gpu', 'driver', 'toolkit', 'cudnn', 'python'] as const;
export type LinkId = (typeof linkIds)[number];

export interface Link {
  id: LinkId;
  /** `absent` is no fault: this machine can do without it. */
  state: 'sound' | 'attention' | 'broken' | 'absent';
  /** What is there. */
  value: TextValue;
  note?: TextValue | undefined;
}

export interface Chain {
  links: Link[];
  /** Errors, then warnings, each in the order of the links. One with no link concerns none of them. */
  faults: { link: LinkId | undefined; finding: DoctorFinding }[];
  /** What comes first: the first fault, a first set-up, or nothing. */
  next: 'fault' | 'set-up' | 'nothing';
}

const OF_GPU: FindingId[] = ['no-device', 'some-gpus-hidden', 'gpu-too-old'];
const OF_DRIVER: FindingId[] = [
  'ptx-toolchain-too-new',
  'reboot-pending',
  'secure-boot-rejects-module',
  'nouveau-active',
  'open-kernel-module-required',
  'fabric-manager-missing',
  'device-permissions',
  'wsl-libcuda',
  'watchdog-off',
  'stubs-on-path',
  'compat-on-path',
];
const OF_NO_LINK: FindingId[] = [
  'interrupted-run',
  'state-damaged',
  'state-newer',
  'not-checked',
  'rule-failed',
  'corrupt-download',
  'shell-startup-slow',
  'apt-repo-key',
  'docker-gpu-runtime-missing',
];
/** The links themselves say these. */
const ABSENCES: FindingId[] = ['no-gpu', 'no-toolkit'];

function linkOf({ id, environment }: DoctorFinding): LinkId | undefined {
  if (OF_NO_LINK.includes(id)) return undefined;
  if (OF_GPU.includes(id)) return 'gpu';
  if (id.startsWith('driver-') || OF_DRIVER.includes(id)) return 'driver';
  if (environment !== undefined) return 'python';
  return /^(cudnn|zlibwapi)-/.test(id) ? 'cudnn' : 'toolkit';
}

function faultsOf({ findings }: Checkup): Chain['faults'] {
  const placed = findings
    .filter(({ id }) => !ABSENCES.includes(id))
    .map((finding) => ({ link: linkOf(finding), finding }));
  return ['error', 'warning'].flatMap((severity) =>
    [...linkIds, undefined].flatMap((id) =>
      placed.filter(({ link, finding }) => link === id && finding.severity === severity),
    ),
  );
}

type Content = Omit<Link, 'id'>;

function absent(value: Text, note?: Text): Content {
  return { state: 'absent', value, note };
}

/** Of several toolkits or environments, the link shows the one at fault, else the one in use. */
function contentOf(id: LinkId, checkup: Checkup, fault: DoctorFinding | undefined): Content {
  const { snapshot, toolkits, environments = [] } = checkup;
  const { gpus, driver } = snapshot;
  const shown =
    toolkits.find(({ toolkit }) => toolkit.prefix === fault?.prefix) ??
    toolkits.find(({ toolkit }) => toolkit.isActive) ??
    toolkits[0];
  const lacking = (library: 'bringsCuda' | 'bringsCudnn', purpose?: Text): Content => {
    const framework = environments.find((one) => one[library])?.frameworks[0]?.title;
    return framework === undefined
      ? absent(messages.notInstalled(), purpose)
      : absent(messages.notNeeded(), messages.broughtBy({ framework }));
  };
  switch (id) {
    case 'gpu':
      return gpus.length > 0
        ? { state: 'sound', value: listOf([...new Set(gpus.map(({ name }) => name))]) }
        : absent(messages.noGpu());
    case 'driver': {
      const { version, cuda, status } = driver;
      if (version) {
        const note = cuda ? messages.madeFor({ cuda }) : undefined;
        return { state: 'sound', value: version, note };
      }
      if (status !== 'absent') return absent(messages.notRunning());
      return absent(gpus.length > 0 ? messages.notInstalled() : messages.notNeeded());
    }
    case 'toolkit':
      if (!shown) return lacking('bringsCuda');
      return {
        state: 'sound',
        value: `CUDA ${shown.toolkit.version}`,
        note: shown.isGone ? messages.folderGone() : undefined,
      };
    case 'cudnn':
      return shown?.toolkit.cudnn && !shown.isGone
        ? { state: 'sound', value: shown.toolkit.cudnn }
        : lacking('bringsCudnn', messages.forDeepLearning());
    case 'python': {
      const one = environments.find(({ prefix }) => prefix === fault?.environment);
      const { frameworks, name } = one ?? environments[0] ?? {};
      if (!frameworks) return absent(messages.noFramework(), messages.forFrameworks());
      const [first = '', ...more] = frameworks.map(({ title, version }) => `${title} ${version}`);
      const value =
        more.length > 1
          ? messages.andMore({ first, count: more.length })
          : listOf([first, ...more]);
      return { state: 'sound', value, note: name };
    }
  }
}

export function chainOf(checkup: Checkup): Chain {
  const faults = faultsOf(checkup);
  const links = linkIds.map((id): Link => {
    const fault = faults.find(({ link }) => link === id)?.finding;
    const content = contentOf(id, checkup, fault);
    if (!fault) return { id, ...content };
    return { id, ...content, state: fault.severity === 'error' ? 'broken' : 'attention' };
  });
  const hasCuda =
    checkup.toolkits.length > 0 || checkup.environments?.some(({ bringsCuda }) => bringsCuda);
  // A mere warning does not hold up a first set-up.
  if (!hasCuda && faults[0]?.finding.severity !== 'error') return { links, faults, next: 'set-up' };
  return { links, faults, next: faults.length > 0 ? 'fault' : 'nothing' };
}
