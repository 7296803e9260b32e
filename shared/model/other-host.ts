import type { Text } from '../text';

export interface HostSpeed {
  /** `nvidia` or `nvidia-cn`. */
  source: string;
  host: string;
  /** Null where it sent nothing. */
  bytesPerSecond: number | null;
}

/** What came of trying both of NVIDIA's hosts. */
export interface HostComparison {
  message: Text;
  /** The host on offer. Null where it is not clearly better. */
  better: HostSpeed | null;
}
