import { componentName } from '../../component-name';
import { carriedOverMessages as messages } from '../../messages/carried-over';
import type { Finding } from '../../model/finding';
import type { InstallIntent } from '../../model/intent';
import type { CudaRelease } from '../../model/catalog';
import { listOf, type Text } from '../../text';
import { matchesVersion, parseTypedVersion } from '../../version';
import { namesOtherVersion } from './destination';

/** The cuDNN version that was chosen for another CUDA: taken where it fits, but deciding nothing. */
export function carriedCudnn({ isCarriedOver, cudnn = '' }: InstallIntent): string | null {
  return isCarriedOver ? parseTypedVersion(cudnn) : null;
}

/** The named components, less those chosen for another release that this one lacks. */
export function applicableComponents(
  { isCarriedOver, components }: InstallIntent,
  release: CudaRelease,
): string[] | undefined {
  const isThere = (name: string): boolean =>
    release.components.some(({ archive }) => archive.component === name);
  return isCarriedOver ? components?.filter(isThere) : components;
}

/** Says what became of each choice that was made for another version, unless it is simply kept. */
export function judgeCarriedOver(
  intent: InstallIntent,
  release: CudaRelease,
  { prefix, cudnn }: { prefix: string; cudnn: string | null },
): Finding[] {
  if (!intent.isCarriedOver) return [];
  const cuda = release.version;
  const kept = applicableComponents(intent, release);
  const lost = intent.components?.filter((name) => !kept?.includes(name)) ?? [];
  const wanted = carriedCudnn(intent);
  const notes: Text[] = [];
  if (lost.length > 0) {
    const names = listOf(lost.map(componentName));
    notes.push(messages.componentsLeftOut({ names, cuda, count: lost.length }));
  }
  if (wanted && cudnn && !matchesVersion(cudnn, wanted)) {
    notes.push(messages.cudnnReplaced({ wanted, cudnn, cuda }));
  }
  if (intent.prefix && namesOtherVersion(prefix, cuda)) {
    notes.push(messages.folderMisnamed({ prefix, cuda }));
  }
  return notes.map((message) => ({ id: 'earlier-choice', severity: 'warning', message }));
}
