/**
 * The bytes of a plan's archives, by SHA-256, as they arrive. Whoever reads them checks the hash,
 * so that the elevated process need not trust the downloader. A plan's archives are the `archives`
 * fields of its steps.
 */
export interface ArchiveFeed {
  /**
   * Waits for bytes at `offset` and gives at most 1 MiB of them; none at the archive's end. It may
   * put them `into` a buffer that the reader has to spare, and then gives no more than fit.
   */
  read(sha256: string, offset: number, into?: Buffer): Promise<Buffer>;
  /** The hash matched: the archive may stay in the cache. */
  confirm(sha256: string): Promise<void>;
  /** It did not. Fetches the archive anew for another reading from 0, or throws a Failure. */
  reject(sha256: string): Promise<void>;
}

/** A feed's part for one archive. */
export interface Supply {
  read(offset: number, into?: Buffer): Promise<Buffer>;
  confirm(): Promise<void>;
  reject(): Promise<void>;
  close(): Promise<void>;
}
