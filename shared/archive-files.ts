// Apart from their schemas, which `exec` and `env` have no time to load.
import type { Archive, PlacedFile } from './model/archive';

/** The user's own file, or the path below the source. */
export function fileOf({ location }: Archive): string {
  return 'file' in location ? location.file : location.path;
}

export function bytesOf(files: PlacedFile[]): number {
  return files.reduce((sum, file) => sum + ('size' in file ? file.size : 0), 0);
}
