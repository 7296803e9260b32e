import { machineOf, systemOf } from '../compat/machine';
import { Failure } from '../failure';
import { tuneMessages as messages } from '../messages/tune';
import type { Scope } from '../model/basics';
import type { Finding } from '../model/finding';
import { tweakSchema, type IntentOf, type Tweak } from '../model/intent';
import type { Plan } from '../model/plan';
import { textFile, type Setting, type SettingOf } from '../model/settings';
import type { Snapshot } from '../model/snapshot';
import type { Step } from '../model/steps';
import type { Tuning, TweakState } from '../model/tuning';
import { GRAPHICS_DRIVERS_KEY } from '../os/windows/registry-keys';
import { listOf, type Text } from '../text';

const HIGH_PERFORMANCE = '8c5e7fda-e8bf-4a96-9a85-a6e23a8c635c';
const TDR_SECONDS = 10;
const UNIT = '/etc/systemd/system/gpuwright-persistence.service';

export const tdrDelay: SettingOf<'registry'> = {
  kind: 'registry',
  hive: 'HKLM',
  key: GRAPHICS_DRIVERS_KEY,
  name: 'TdrDelay',
  value: { type: 'REG_DWORD', data: TDR_SECONDS },
};

/** The mode is lost at each start, and Ubuntu runs nvidia-persistenced with it switched off. */
export const persistenceAtBoot: Setting[] = [
  textFile(
    UNIT,
    [
      '[Unit]',
      'Description=NVIDIA persistence mode, set by GPUwright',
      'After=nvidia-persistenced.service',
      'ConditionPathExists=/usr/bin/nvidia-smi',
      '',
      '[Service]',
      'Type=oneshot',
      'ExecStart=/usr/bin/nvidia-smi --persistence-mode=1',
      '',
      '[Install]',
      'WantedBy=multi-user.target',
      '',
    ].join('\n'),
  ),
  { kind: 'link', path: UNIT.replace('system/', 'system/multi-user.target.wants/'), value: UNIT },
];

interface TweakDefinition {
  system: 'linux' | 'windows';
  scope: Scope;
  title: Text;
  /** What it does and what it costs. */
  description: Text;
  changes(snapshot: Snapshot): [Setting, Text][];
}

const definitions: Record<Tweak, TweakDefinition> = {
  'power-plan': {
    system: 'windows',
    scope: 'user',
    title: messages.powerPlan(),
    description: messages.powerPlanAbout(),
    changes: () => [[{ kind: 'power-plan', value: HIGH_PERFORMANCE }, messages.setPowerPlan()]],
  },
  'tdr-delay': {
    system: 'windows',
    scope: 'system',
    title: messages.tdrDelay(),
    description: messages.tdrDelayAbout({ seconds: TDR_SECONDS }),
    changes: () => [[tdrDelay, messages.setTdrDelay({ seconds: TDR_SECONDS })]],
  },
  persistence: {
    system: 'linux',
    scope: 'system',
    title: messages.persistence(),
    description: messages.persistenceAbout(),
    changes: ({ gpus }) => [
      ...gpus.flatMap(({ uuid, name }): [Setting, Text][] =>
        uuid ? [[{ kind: 'gpu-persistence', uuid, value: true }, messages.persist({ name })]] : [],
      ),
      ...persistenceAtBoot.map((setting): [Setting, Text] => [
        setting,
        messages.persistAtBoot({ path: 'path' in setting ? setting.path : UNIT }),
      ]),
    ],
  },
};

function claimOf(tweak: Tweak): string {
  return `tune:${tweak}`;
}

/** The tweaks that this machine has. Under WSL the GPU is Windows' to tune. */
function tweaksOf(snapshot: Snapshot): Tweak[] {
  const system = snapshot.system.isWsl ? null : systemOf(machineOf(snapshot));
  return tweakSchema.options.filter((tweak) => definitions[tweak].system === system);
}

function isOurs(tweak: Tweak, { claims }: Snapshot): boolean {
  return claims[definitions[tweak].scope].includes(claimOf(tweak));
}

function obstacleTo(tweak: Tweak, { gpus, driver }: Snapshot): Text | null {
  if (tweak !== 'persistence' || driver.status === 'ok') return null;
  return gpus.length === 0 ? messages.needsGpu() : messages.needsDriver();
}

function isAsWanted(found: Setting): boolean {
  if (found.kind === 'power-plan') return found.value === HIGH_PERFORMANCE;
  if (found.kind !== 'registry') return found.value === true;
  return found.value?.type === 'REG_DWORD' && found.value.data >= TDR_SECONDS;
}

/** Gives a setting as the machine has it now. */
type ReadSetting = (setting: Setting) => Promise<Setting | Failure>;

async function stateOf(id: Tweak, snapshot: Snapshot, read: ReadSetting): Promise<TweakState> {
  const { title, description } = definitions[id];
  const obstacle = obstacleTo(id, snapshot);
  const state = { id, title, description, isOn: false, isOurs: isOurs(id, snapshot), obstacle };
  if (obstacle) return state;
  // The unit for the next start says nothing of the GPU now.
  const settings = definitions[id]
    .changes(snapshot)
    .map(([setting]) => setting)
    .filter((setting) => !persistenceAtBoot.includes(setting));
  const found: Setting[] = [];
  for (const reading of await Promise.all(settings.map(read))) {
    if (reading instanceof Failure) return { ...state, obstacle: reading.text };
    if (reading.kind !== 'gpu-persistence' || reading.value !== null) found.push(reading);
  }
  if (found.length === 0) return { ...state, obstacle: messages.unsupported() };
  return { ...state, isOn: found.every(isAsWanted) };
}

export async function tuningOf(snapshot: Snapshot, read: ReadSetting): Promise<Tuning> {
  const tweaks = await Promise.all(tweaksOf(snapshot).map((id) => stateOf(id, snapshot, read)));
  return { tweaks, byHand: manualTuning(snapshot) };
}

/** What only the user can do. */
function manualTuning(snapshot: Snapshot): Text[] {
  if (snapshot.system.isWsl) return [messages.tuneInWindows(), messages.controlPanel()];
  return systemOf(machineOf(snapshot)) === 'windows' ? [messages.controlPanel()] : [];
}

type Part = Pick<Plan, 'steps' | 'findings'> & { nextSteps?: Text[] };

function finding(id: Finding['id'], severity: Finding['severity'], message: Text): Part {
  return { steps: [], findings: [{ id, severity, message }] };
}

function switchOn(tweak: Tweak, snapshot: Snapshot, tdrSeconds: number | null): Part {
  const definition = definitions[tweak];
  const { title, scope, description } = definition;
  if (!tweaksOf(snapshot).includes(tweak)) {
    return finding('tweak-unavailable', 'error', messages.unavailable({ title }));
  }
  const obstacle = obstacleTo(tweak, snapshot);
  if (obstacle) return finding('driver-not-loaded', 'error', obstacle);
  if (tweak === 'tdr-delay' && tdrSeconds !== null && tdrSeconds >= TDR_SECONDS) {
    return finding('tdr-delay-kept', 'info', messages.tdrKept({ seconds: tdrSeconds }));
  }
  const claim = claimOf(tweak);
  const steps = definition
    .changes(snapshot)
    .map(([setting, summary]): Step => ({ kind: 'set', scope, summary, setting, claim }));
  if (tweak !== 'tdr-delay') return { steps, findings: [] };
  const caution = finding('tdr-caution', 'warning', description);
  return { ...caution, steps, nextSteps: [messages.restartForTdr()] };
}

function switchOff(id: Tweak): Part {
  const summary = messages.restore({ title: definitions[id].title });
  return {
    steps: [{ kind: 'release', scope: definitions[id].scope, summary, claim: claimOf(id) }],
    findings: [],
    nextSteps: id === 'tdr-delay' ? [messages.restartForTdr()] : [],
  };
}

/** `tdrSeconds` is the machine's TdrDelay, where it has one. Off with no tweaks means all. */
export function tunePlan(
  intent: IntentOf<'tune'>,
  snapshot: Snapshot,
  tdrSeconds: number | null,
): Plan {
  const tweaks = [...new Set(intent.tweaks)];
  const parts = intent.off
    ? tweaksOf(snapshot)
        .filter((id) => isOurs(id, snapshot) && (tweaks.length === 0 || tweaks.includes(id)))
        .map(switchOff)
    : tweaks.map((tweak) => switchOn(tweak, snapshot, tdrSeconds));
  return {
    intent,
    title: intent.off
      ? messages.titleOff()
      : messages.title({ names: listOf(tweaks.map((id) => definitions[id].title)) }),
    steps: parts.flatMap((part) => part.steps),
    findings: parts.flatMap((part) => part.findings),
    nextSteps: [
      ...parts.flatMap((part) => part.nextSteps ?? []),
      ...(intent.off ? [] : manualTuning(snapshot)),
    ],
  };
}
