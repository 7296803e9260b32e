import { formatBytes } from '../../../shared/bytes';
import { componentName } from '../../../shared/component-name';
import { setupMessages as messages } from '../../../shared/messages/wizard-setup';
import type { Content, Plan } from '../../../shared/model/plan';
import { listOf, type Text } from '../../../shared/text';
import { sum } from '../../stores/run-progress';

type Sized = Pick<Content, 'archive' | 'bytesOnDisk'>;

export function diskSizeOf(parts: Sized[]): Text {
  return messages.onDisk({ size: formatBytes(sum(parts, ({ bytesOnDisk }) => bytesOnDisk)) });
}

export function downloadSizeOf(parts: Sized[]): Text {
  return messages.toDownload({ size: formatBytes(sum(parts, ({ archive }) => archive.size)) });
}

export function sizesOf(parts: Sized[]): Text {
  return messages.bothSizes({ download: downloadSizeOf(parts), disk: diskSizeOf(parts) });
}

export function isCudnn({ archive }: Sized): boolean {
  return archive.component === 'cudnn';
}

export function isWithoutStatic(plan: Plan | undefined): boolean {
  const parts = plan?.contents?.filter((one) => !isCudnn(one)) ?? [];
  return parts.some(({ archive }) => archive.withoutStaticLibraries);
}

export function contentsFor(plan: Plan | undefined, reason: Content['reason']): Content[] {
  return plan?.contents?.filter((content) => content.reason === reason) ?? [];
}

/** Names what comes only because cuDNN needs it. */
export function broughtByCudnn(plan: Plan | undefined): Text | undefined {
  const brought = contentsFor(plan, 'cudnn');
  if (brought.length === 0) return undefined;
  return messages.cudnnBrings({
    names: listOf(brought.map(({ archive }) => componentName(archive.component))),
    count: brought.length,
    sizes: sizesOf(brought),
  });
}
