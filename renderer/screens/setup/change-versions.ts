import type { InstallIntent } from '../../../shared/model/intent';
import { parseTypedVersion } from '../../../shared/version';
import { amendIntent } from '../../stores/flow';

/** Another version has other components, other folders to put on PATH, and another cuDNN. */
export function changeVersions({ cudnn }: InstallIntent, change: Partial<InstallIntent>): void {
  amendIntent({
    components: undefined,
    environmentItems: undefined,
    force: undefined,
    cudnn: parseTypedVersion(cudnn ?? '') === null ? cudnn : undefined,
    ...change,
  });
}
