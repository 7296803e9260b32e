import { componentName } from '../component-name';
import { Failure } from '../failure';
import { planMessages as messages } from '../messages/plan';
import type { Archive } from '../model/archive';
import type { PlatformId } from '../model/basics';
import type { Finding } from '../model/finding';
import type { Licence } from '../model/plan';
import type { Receipt } from '../model/receipt';
import type { StepOf } from '../model/steps';
import { listOf, type TextValue } from '../text';
import { majorOf } from '../version';

/** A cuDNN to install: from the source, or the user's own file, whose licence they have met. */
export interface CudnnChoice {
  archive: Archive;
  licence: Licence | null;
}

export interface CudnnFile {
  archive: Archive;
  platform: PlatformId | 'other';
  cudaMajor: number | null;
}

/** `8.9.7` for the build `8.9.7.29`. */
export function cudnnVersionOf(archive: Archive): string {
  return archive.version.split('.').slice(0, 3).join('.');
}

export function requireFittingFile(
  { platform, cudaMajor }: CudnnFile,
  file: string,
  wanted: { platform: PlatformId; cuda: string },
): void {
  if (platform !== wanted.platform) {
    const found = platform === 'other' ? messages.otherProcessor() : platform;
    const message = messages.cudnnForOtherSystem({ file, found, wanted: wanted.platform });
    throw new Failure('cudnn-wrong-system', message);
  }
  const { cuda } = wanted;
  if (cudaMajor !== null && cudaMajor !== majorOf(cuda)) {
    const message = messages.cudnnForOtherCuda({
      file,
      found: cudaMajor,
      cuda,
      wanted: majorOf(cuda),
    });
    throw new Failure('cudnn-wrong-cuda', message);
  }
}

export function noCudnnAtSource(cuda: string): Finding {
  const [message, fix] = [messages.noCudnnAtSource({ cuda }), messages.noCudnnFix()];
  return { id: 'cudnn-unavailable', severity: 'warning', message, fix };
}

export function judgeCudnnNeeds(lacking: string[]): Finding[] {
  if (lacking.length === 0) return [];
  const message = messages.cudnnLacksLibraries({ components: listOf(lacking.map(componentName)) });
  const fix = messages.cudnnLacksLibrariesFix();
  return [{ id: 'cudnn-needs-libraries', severity: 'warning', message, fix }];
}

export function describeArchives(archives: Archive[]): TextValue {
  return archives.length <= 3
    ? listOf(archives.map(({ component, version }) => `${component} ${version}`))
    : messages.componentCount({ count: archives.length });
}

type Addition = Pick<
  StepOf<'place-archives'>,
  'scope' | 'prefix' | 'cuda' | 'source' | 'archives'
> &
  Partial<Pick<Receipt, 'ownsToolkit' | 'environment' | 'licences'>>;

/** Adds archives to a toolkit that is there, or will be by then. */
export function additionStep(addition: Addition): StepOf<'place-archives'> {
  const { prefix, archives } = addition;
  return {
    kind: 'place-archives',
    summary: messages.placeWithBackups({ prefix, components: describeArchives(archives) }),
    ownsToolkit: false,
    environment: { items: null, hostCompiler: null },
    licences: [],
    drop: [],
    ...addition,
  };
}
