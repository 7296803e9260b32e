import type { FailureData } from '../failure';
import type { Text } from '../text';

export interface DeviceFacts {
  name: string;
  computeCapability: string;
  multiprocessors: number;
  cores: number | null;
  memoryBytes: number;
  /** The newest CUDA that the driver runs in full. */
  driverCuda: string;
  runtimeCuda: string;
}

/** Gigabytes (10⁹) per second. On the device, bytes read and bytes written both count. */
export interface Bandwidth {
  hostToDevice: number;
  deviceToHost: number;
  deviceToDevice: number;
}

/** What the machine has, beside what a framework was built for. Null: absent or not known. */
export interface FrameworkVersions {
  python: string;
  framework: string;
  driver: string | null;
  /** The newest CUDA that the driver runs in full. */
  driverCuda: string | null;
  toolkit: string | null;
  cudnn: string | null;
  /** Null for a CPU-only build too. */
  frameworkCuda: string | null;
  frameworkCudnn: string | null;
}

export interface Check {
  /** `nvcc`, `device-query`, `bandwidth`, `compile`, `kernel`, `cudnn`, a profiler or a framework. */
  id: string;
  title: Text;
  status: 'pass' | 'fail' | 'skipped';
  message: Text;
  /** What deserves a look although nothing failed, such as a slow PCIe link. */
  warning?: Text;
  /** Set on a skipped check that needs a GPU and found none to use. */
  needsGpu?: boolean;
  /** Why a framework cannot use the GPU, as the id that `explain` gives the same cause. */
  cause?: string;
  /** The remedy that doctor gives for the same fault. It comes before `commands`. */
  fix?: Text;
  /** The real path of the Python environment that holds that fault. */
  environment?: string;
  /** What would mend it, for the user to run. We never run these. */
  commands?: string[];
  /** What to know before running them, such as the Pythons that they are for. */
  commandsNote?: Text;
  /** A program's own output, for the folded details. */
  output?: string;
  /** From the start of the verification to this result: checks run side by side. */
  milliseconds?: number;
  devices?: DeviceFacts[];
  /** Of the first GPU. */
  bandwidth?: Bandwidth;
  /** Of each GPU that was measured, where there are several. */
  bandwidths?: (Bandwidth & { device: number; name: string })[];
  versions?: FrameworkVersions;
}

export interface PythonEnvironment {
  /** The interpreter. */
  path: string;
  version: string;
  /** The environment's folder. */
  prefix: string;
  /** `active`: the venv or conda environment that is switched on. `chosen`: named by the user. */
  origin: 'chosen' | 'active' | 'path' | 'conda';
  /** The ids of the frameworks that it holds. */
  frameworks: string[];
  /** Ubuntu packages each of these apart from Python itself. */
  has?: { pip: boolean; venv: boolean; headers: boolean } | undefined;
}

/** One GPU at one moment. Null: this GPU or driver does not report it. */
export interface GpuReading {
  index: number;
  name: string;
  utilisationPercent: number | null;
  memoryUsedBytes: number | null;
  memoryTotalBytes: number | null;
  temperatureCelsius: number | null;
  powerWatts: number | null;
  powerLimitWatts: number | null;
}

export interface GpuSample {
  /** Milliseconds since 1970. */
  time: number;
  gpus: GpuReading[];
  /** Why there are none this time. */
  failure?: FailureData;
}

export const STARTER_FOLDER = 'hello-cuda';
export const starterKinds = ['cmake', 'vscode', 'visual-studio'] as const;
/** CLion opens the CMake project. */
export type StarterKind = (typeof starterKinds)[number];

export interface StarterProject {
  folder: string;
  cuda: string;
  /** Relative to the folder, `/`-separated. */
  files: string[];
  /** The compute capabilities that it builds for. */
  architectures: string[];
  nextSteps: Text[];
}
