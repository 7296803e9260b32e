import type StreamZip from 'node-stream-zip';
import { ArchiveFault } from './archive-fault';
import { safePath } from './entry-paths';
import type { Allowance } from './limits';

/** The library reads records only; a longer read follows a garbled offset. */
const LONGEST_READ_BYTES = 4 << 20;

export type ZipRecord = StreamZip.ZipEntry;

export interface ZipBytes {
  size: number;
  /** At most `length` bytes from anywhere, for the directory. */
  peek(start: number, length: number): Promise<Buffer>;
  /** For the entries, in the order in which they lie. */
  span(start: number, length: number): AsyncIterable<Buffer>;
}

type Done = (error: null, result: unknown) => void;

/** The zips being listed, by the number that the library takes for a file descriptor. */
const listings = new Map<number, { bytes: ZipBytes; fail: (error: unknown) => void }>();
let lastListing = 0;

/** On a garbled zip the library throws inside its callbacks, which would end the process. */
function answer(fd: number, done: Done, ask: (bytes: ZipBytes) => Promise<unknown>): void {
  const listing = listings.get(fd);
  if (!listing) return;
  ask(listing.bytes).then((result) => {
    try {
      done(null, result);
    } catch (error) {
      listing.fail(asFault(error));
    }
  }, listing.fail);
}

const listingFs = {
  fstat(fd: number, done: Done): void {
    answer(fd, done, async ({ size }) => ({ size }));
  },
  read(fd: number, into: Buffer, offset: number, length: number, at: number, done: Done): void {
    const fits = at >= 0 && offset >= 0 && length >= 0 && offset + length <= into.length;
    if (!fits || length > LONGEST_READ_BYTES) throw new Error('Bad archive');
    answer(fd, done, async (bytes) =>
      at < bytes.size ? (await bytes.peek(at, length)).copy(into, offset) : 0,
    );
  },
};

function asFault(error: unknown): ArchiveFault {
  return error instanceof ArchiveFault ? error : ArchiveFault.damaged((error as Error).message);
}

/** Lists a zip. Its names, counts and sizes are checked before anything is decoded. */
export async function readZipDirectory(
  bytes: ZipBytes,
  allowance: Allowance,
): Promise<ZipRecord[]> {
  const { default: Zip } = await import('node-stream-zip');
  // setFs is one of its internals, so package.json pins its version.
  (Zip as unknown as { setFs(fs: object): void }).setFs(listingFs);
  const fd = ++lastListing;
  const records: ZipRecord[] = [];
  try {
    await new Promise<void>((ready, fail) => {
      listings.set(fd, { bytes, fail });
      const zip = new Zip({ fd, storeEntries: false, skipEntryNameValidation: true });
      zip.on('entry', (record) => {
        allowance.addEntry();
        allowance.addBytes(record.size);
        safePath(record.name);
        record.comment = '';
        records.push(record);
      });
      zip.on('ready', ready);
      zip.on('error', (error) => fail(asFault(error)));
    });
  } finally {
    listings.delete(fd);
  }
  return records.sort((left, right) => left.offset - right.offset);
}
