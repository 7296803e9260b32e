/** An entry as its archive describes it. Nothing in it has been checked. */
export interface Entry {
  name: string;
  kind: 'file' | 'folder' | 'link' | 'hard-link' | 'special';
  size: number;
  isExecutable: boolean;
  /** Of a link or hard link. */
  target: string;
}

/** An archive's entries in order, each file followed by its bytes, which last until the next piece. */
export type Contents = AsyncIterable<Entry | Buffer>;
