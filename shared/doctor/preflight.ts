import { formatBytes } from '../bytes';
import {
  acceptsCompiler,
  linesForGpu,
  machineOf,
  newestKnownCuda,
  newestLineForDriver,
} from '../compat';
import { describeCompiler } from '../compat/judge-compiler';
import { judgeDriverForGpus } from '../compat/judge-driver';
import { cudaLines } from '../compat/tables/cuda';
import { formatGpuMemory } from '../gpu-memory';
import { originMessages, preflightMessages as messages } from '../messages/preflight';
import type { Driver, Gpu, Snapshot, Toolkit } from '../model/snapshot';
import type { VisualStudio } from '../model/windows-facts';
import { ADVISED_FREE_BYTES } from '../plan/space';
import { listOf, sentences, toText, type Text } from '../text';
import { lineOf } from '../version';

const FIRST_WINDOWS_11_BUILD = 22_000;

export interface PreflightRow {
  id: 'gpu' | 'driver' | 'system' | 'disk' | 'compiler' | 'toolkits';
  /** Nothing here stops an install; `error` means that the GPU cannot be used as things are. */
  status: 'ok' | 'info' | 'warning' | 'error';
  title: Text;
  /** One line for each thing that was found. */
  found: Text[];
  meaning: Text;
  /** Absent where there is nothing to do. */
  action?: Text;
  /** To be seen before any choice is made. */
  isUrgent: boolean;
}

type Verdict = Omit<PreflightRow, 'id' | 'title' | 'isUrgent'>;

/** The rows of the wizard's check of the computer. */
export function preflightRows(snapshot: Snapshot): PreflightRow[] {
  const row = (id: PreflightRow['id'], probe: string, verdict: Verdict): PreflightRow => {
    const reason = snapshot.unanswered.find((silent) => silent.probe === probe)?.reason;
    const unanswered: Verdict | undefined = reason && {
      status: 'warning',
      found: [messages.unknown()],
      meaning: reason,
      action: messages.checkAgain(),
    };
    const { status } = unanswered ?? verdict;
    // A plan judges the disk and the compiler by what it needs, and having no GPU is no fault.
    const matters = id === 'system' || (snapshot.gpus.length > 0 && ['gpu', 'driver'].includes(id));
    const isUrgent = status === 'error' || (status === 'warning' && matters);
    return { id, title: messages[`${id}Title`](), isUrgent, ...(unanswered ?? verdict) };
  };
  return [
    row('gpu', snapshot.gpus.length === 0 ? 'gpus' : '', gpuVerdict(snapshot)),
    row('driver', 'driver', driverVerdict(snapshot)),
    row('system', 'system', systemVerdict(snapshot)),
    row('disk', 'disk', diskVerdict(snapshot)),
    row('compiler', 'compilers', compilerVerdict(snapshot)),
    row('toolkits', 'toolkits', toolkitsVerdict(snapshot)),
  ];
}

function describeGpu({ name, computeCapability: capability, memoryBytes }: Gpu): Text {
  return listOf([
    name,
    ...(capability === null ? [] : [messages.capability({ capability })]),
    ...(memoryBytes === null ? [] : [formatGpuMemory(memoryBytes)]),
  ]);
}

function gpuVerdict({ gpus, system }: Snapshot): Verdict {
  if (gpus.length === 0) {
    const action = system.isWsl ? messages.installDriverInWsl() : messages.noGpuAction();
    return { status: 'warning', found: [messages.noGpu()], meaning: messages.noGpuMeans(), action };
  }
  const found = gpus.map(describeGpu);
  const ranges = gpus.flatMap((gpu) =>
    gpu.computeCapability ? [linesForGpu(gpu.computeCapability)] : [],
  );
  if (ranges.length === 0) return { status: 'info', found, meaning: messages.gpuUnknown() };
  const usable = ranges.filter((lines) => lines.length > 0);
  const common = usable[0]?.filter((line) => usable.every((lines) => lines.includes(line))) ?? [];
  const lines = common.length > 0 ? common : (usable[0] ?? []);
  const [first, last] = [lines[0], lines.at(-1)];
  if (!first || !last) {
    return {
      status: 'error',
      found,
      meaning: messages.gpuTooOld(),
      action: messages.noGpuAction(),
    };
  }
  const isCurrent = last === lineOf(newestKnownCuda);
  const meaning = isCurrent ? messages.gpuRunsFrom({ first }) : messages.gpuRuns({ first, last });
  return { status: 'ok', found, meaning };
}

const DRIVER_TROUBLES: Record<Exclude<Driver['status'], 'ok'>, () => Text> = {
  absent: messages.driverAbsent,
  'not-loaded': messages.driverNotLoaded,
  mismatch: messages.driverMismatch,
  'no-devices': messages.driverNoDevices,
  blocked: messages.driverBlocked,
  unknown: messages.unknown,
};

function driverVerdict(snapshot: Snapshot): Verdict {
  const { driver, gpus, system } = snapshot;
  const install = system.isWsl ? messages.installDriverInWsl() : messages.installDriver();
  const machine = machineOf(snapshot);
  const version = messages.driverVersion({ version: driver.version ?? '' });
  const [misfit] = judgeDriverForGpus(machine);
  if (misfit) {
    const { severity: status, message: meaning, fix: action } = misfit;
    return { status, found: [version], meaning, action };
  }
  if (driver.status !== 'ok') {
    const found = [DRIVER_TROUBLES[driver.status]()];
    if (gpus.length === 0 && !system.isWsl) {
      return { status: 'info', found, meaning: messages.driverNeedless() };
    }
    const action =
      driver.status === 'absent' || system.isWsl ? install : messages.restartThenDoctor();
    const status = driver.status === 'unknown' ? 'warning' : 'error';
    return { status, found, meaning: messages.driverDownMeans(), action };
  }
  const found = [version];
  const partly = newestLineForDriver(machine, 'floor');
  const fully = newestLineForDriver(machine, 'full') ?? driver.cuda;
  if (!partly)
    return { status: 'error', found, meaning: messages.driverAncient(), action: install };
  const meaning = sentences(
    ...(fully ? [messages.driverRuns({ cuda: fully })] : []),
    ...(partly === fully ? [] : [messages.driverAlsoRuns({ cuda: partly })]),
  );
  return { status: 'ok', found, meaning };
}

function systemVerdict({ system }: Snapshot): Verdict {
  if (system.id === 'windows') {
    const found = [messages.build({ name: system.name, build: system.version })];
    return Number(system.version) >= FIRST_WINDOWS_11_BUILD
      ? { status: 'ok', found, meaning: messages.supported() }
      : { status: 'info', found, meaning: messages.oldWindows() };
  }
  if (system.isWsl) {
    return { status: 'ok', found: [toText(`${system.name} (WSL)`)], meaning: messages.wsl() };
  }
  const found = [toText(system.name)];
  return system.id === 'ubuntu'
    ? { status: 'ok', found, meaning: messages.supported() }
    : { status: 'info', found, meaning: messages.otherLinux() };
}

function diskVerdict({ freeBytes, folders }: Snapshot): Verdict {
  const places = (['system', 'user'] as const).flatMap((scope) => {
    const bytes = freeBytes[scope];
    return bytes === null
      ? []
      : [{ bytes, size: formatBytes(bytes), folder: folders.toolkits[scope] }];
  });
  // The same figure twice is one volume.
  const found = places
    .filter((place, index) => index === 0 || place.size !== places[0]?.size)
    .map(({ size, folder }) => messages.free({ size, folder }));
  if (places.every(({ bytes }) => bytes >= ADVISED_FREE_BYTES)) {
    return { status: 'ok', found, meaning: messages.enoughSpace() };
  }
  const meaning = messages.littleSpace({ size: `${ADVISED_FREE_BYTES / 1e9} GB` });
  return { status: 'warning', found, meaning, action: messages.littleSpaceAction() };
}

function describeVisualStudio({ name, toolsets }: VisualStudio): Text {
  const detail =
    toolsets.length > 0
      ? listOf(toolsets.map((toolset) => `MSVC ${lineOf(toolset)}`))
      : messages.noWorkload();
  return messages.visualStudio({ name, detail });
}

function compilerVerdict({ compilers, linux, windows }: Snapshot): Verdict {
  const getGcc = linux?.hasApt ? messages.getGcc() : messages.getGccByHand();
  const action = linux ? getGcc : messages.getMsvc();
  const studios = windows?.visualStudios.map(describeVisualStudio) ?? [];
  if (compilers.length === 0) {
    return {
      status: 'warning',
      found: studios.length > 0 ? studios : [messages.none()],
      meaning: messages.noCompilerMeans(),
      action,
    };
  }
  const found =
    studios.length > 0 ? studios : [listOf([...new Set(compilers.map(describeCompiler))])];
  if (windows?.sdks.length === 0) {
    return { status: 'warning', found, meaning: messages.noSdk(), action: messages.getSdk() };
  }
  const lines = cudaLines.filter(({ line }) =>
    compilers.some((compiler) => acceptsCompiler(line, compiler)),
  );
  const [first, last] = [lines[0]?.line, lines.at(-1)?.line];
  return first && last
    ? { status: 'ok', found, meaning: messages.compilerFits({ first, last }) }
    : { status: 'warning', found, meaning: messages.compilerFitsNone(), action };
}

export function describeToolkit({ version, cudnn, prefix, origin }: Toolkit): Text {
  const versions = `CUDA ${version}${cudnn === null ? '' : ` + cuDNN ${cudnn}`}`;
  return messages.toolkit({ versions, prefix, origin: originMessages[origin]() });
}

function toolkitsVerdict({ toolkits }: Snapshot): Verdict {
  return toolkits.length === 0
    ? { status: 'ok', found: [messages.none()], meaning: messages.noToolkit() }
    : { status: 'info', found: toolkits.map(describeToolkit), meaning: messages.sideBySide() };
}
