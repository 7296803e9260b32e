import type { Text } from '../text';
import type { Archive } from './archive';
import type { PlatformId } from './basics';
import type { Preset } from './intent';
import type { Licence } from './plan';

export const componentGroups = [
  'runtime',
  'tools',
  'libraries',
  'profilers',
  'visual-studio',
  'documentation',
] as const;
export type ComponentGroup = (typeof componentGroups)[number];

export interface Component {
  archive: Archive;
  licence: Licence;
  /** An estimate. */
  bytesOnDisk: number;
  group: ComponentGroup;
  purpose: Text;
  /** The smallest preset that holds it; `compiler` marks the required ones. */
  preset: Preset;
  /** Names of the components that it needs, of those in its release. */
  needs: string[];
  /** Why to think twice. */
  risk?: Text;
}

/** The toolkit parts that one CUDA manifest has for one platform. */
export interface CudaRelease {
  version: string;
  platform: PlatformId;
  components: Component[];
}

/** One cuDNN manifest's archive for one platform and CUDA major. */
export interface CudnnRelease {
  version: string;
  archive: Archive;
  licence: Licence;
}

/** The releases that a source has, newest first. */
export interface Releases {
  cuda: string[];
  cudnn: string[];
}
