import { isLeftOut } from '../../catalog/static-libraries';
import type { Archive } from '../../model/archive';

/** Products that are complete in their own folder, and must not be merged into the toolkit's. */
const PRODUCT_FOLDERS: Record<string, string> = {
  nsight_compute: 'nsight-compute',
  nsight_systems: 'nsight-systems',
  nsight_vse: 'nsight-vse',
  nsight_nvtx: 'nsight-nvtx',
};

export const MSBUILD_EXTENSIONS = 'extras/visual_studio_integration/MSBuildExtensions';

/** Where an archive's entry goes in the layout that NVIDIA's installer makes. */
export function placeEntry(
  archive: Pick<Archive, 'component' | 'withoutStaticLibraries'>,
  entry: string,
): string | null {
  const { component } = archive;
  if (isLeftOut(archive, entry)) return null;
  if (/^LICENSE(\.txt)?$/i.test(entry)) return `licenses/${component}/${entry}`;
  const product = PRODUCT_FOLDERS[component];
  if (product) return `${product}/${entry.replace(/^nsight[-_ ][^/]+\/(\d[\d.]*\/)?/i, '')}`;
  switch (component) {
    case 'cudnn':
      // Whatever the release's layout: bin is on Path, and nvcc links from lib\x64.
      return entry.replace(/^bin\/x64\//i, 'bin/').replace(/^lib\/(x64\/)?/i, 'lib/x64/');
    case 'cuda_cupti':
      return under('extras/CUPTI', entry.replace(/^lib\/(x64\/)?/i, 'lib64/'));
    case 'cuda_demo_suite':
      return under('extras/demo_suite', entry.replace(/^demo_suite\//i, ''));
    case 'visual_studio_integration':
      return /(^|\/)MSBuildExtensions\//i.test(entry)
        ? entry.replace(/^.*MSBuildExtensions(?=\/)/i, MSBUILD_EXTENSIONS)
        : under('extras/visual_studio_integration', entry.replace(/^visual_studio_\w+\//i, ''));
    default:
      // CUDA 11's earlier archives keep both kinds directly in lib, where nothing looks for them.
      return entry
        .replace(/^lib\/(?=[^/]+\.dll$)/i, 'bin/')
        .replace(/^lib\/(?=[^/]+\.lib$)/i, 'lib/x64/');
  }
}

function under(folder: string, entry: string): string {
  return entry.startsWith(`${folder}/`) ? entry : `${folder}/${entry}`;
}
