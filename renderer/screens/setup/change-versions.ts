import type { InstallIntent } from '../../../shared/model/intent';
import { amendIntent } from '../../stores/flow';

/** Choices carry over, and the plan names those that it cannot keep. Consent is asked for again. */
export function changeVersions(before: InstallIntent, change: Partial<InstallIntent>): void {
  amendIntent({
    isCarriedOver: true,
    force: undefined,
    moveLeftovers: before.prefix === undefined ? undefined : before.moveLeftovers,
    ...change,
  });
}
