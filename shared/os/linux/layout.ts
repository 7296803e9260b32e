import { isLeftOut } from '../../catalog/static-libraries';
import type { Archive } from '../../model/archive';
import { isAtLeast } from '../../version';

/** Products that are complete in their own folder, and must not be merged into the toolkit's. */
const PRODUCT_FOLDERS: Record<string, string> = {
  nsight_compute: 'nsight-compute',
  nsight_systems: 'nsight-systems',
};

/**
 * nvcc links from lib64, while the archives' own scripts and run paths say lib. Once targets/ exists
 * nvcc looks only there, so both of its folders come together. NVIDIA's links run the other way;
 * ours keep each file at one path, in the receipt and in the journals, for a toolkit's whole life.
 */
export const LAYOUT_LINKS = [
  { path: 'lib', link: 'lib64' },
  { path: 'targets/x86_64-linux/include', link: '../../include' },
  { path: 'targets/x86_64-linux/lib', link: '../../lib64' },
];

/** Where an archive's entry goes in the layout that NVIDIA's installer makes. */
export function placeEntry(
  archive: Pick<Archive, 'component' | 'version' | 'withoutStaticLibraries'>,
  entry: string,
): string | null {
  const { component, version } = archive;
  if (isLeftOut(archive, entry)) return null;
  if (/^(LICENSE(\.txt)?|NVIDIA_SLA\w*\.txt)$/i.test(entry))
    return `licenses/${component}/${entry}`;
  // These wrappers would take the place of the programs that they wrap.
  const hasWrappers = component === 'nsight_systems' && !isAtLeast(version, '2025.5.2');
  if (hasWrappers && entry.startsWith('bin/')) return null;
  const product = PRODUCT_FOLDERS[component];
  if (product) return `${product}/${entry.replace(/^nsight[-_][^/]+\/(\d[\d.]*\/)?/, '')}`;
  const path = entry.replace(/^targets\/x86_64-linux\//, '').replace(/^lib\//, 'lib64/');
  switch (component) {
    case 'cudnn':
      // It may go into someone else's toolkit, so it brings nothing but headers and libraries.
      return /^(include|lib64)\//.test(path) ? path : null;
    case 'cuda_cupti':
      return `extras/CUPTI/${path.replace(/^extras\/CUPTI\//, '')}`;
    case 'cuda_demo_suite':
      return `extras/demo_suite/${entry.replace(/^(extras\/)?demo_suite\//, '')}`;
    default:
      return path;
  }
}
