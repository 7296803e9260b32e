import type { Tuning } from '../../shared/model/tuning';
import { tuningOf } from '../../shared/plan/tune';
import { readSetting } from '../apply/settings';
import { toFailure } from '../common/failures';
import { takeSnapshot } from '../probe/snapshot';

export async function readTuning(): Promise<Tuning> {
  return tuningOf(await takeSnapshot(), (setting) => readSetting(setting).catch(toFailure));
}
