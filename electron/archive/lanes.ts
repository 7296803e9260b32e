import type { PlacedFile } from '../../shared/model/archive';
import { os } from '../os';
import { unpackArchive, type Unpacking } from './unpack';

export { assertMergeable } from './entry-paths';

export interface LaneWork extends Omit<Unpacking, 'place'> {
  /** Entries whose path starts with this are left out. */
  reserved: string;
}

export function unpackInLane({ reserved, ...work }: LaneWork): Promise<PlacedFile[]> {
  const place = (entry: string): string | null =>
    entry.startsWith(reserved) ? null : os.placeEntry(work.archive, entry);
  return unpackArchive({ ...work, place });
}
