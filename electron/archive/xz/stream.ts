/** liblzma's own numbers, from its base.h and container.h. */
export const LZMA = {
  concatenated: 0x08,
  run: 0,
  finish: 3,
  ok: 0,
  streamEnd: 1,
  memoryError: 5,
  memoryLimit: 6,
  formatError: 7,
  optionsError: 8,
  bufferError: 10,
} as const;

/** One `lzma_stream` that decodes .xz. */
export interface XzStream {
  /** Decodes until the input is used up or the output is full. */
  code(
    input: Buffer,
    output: Buffer,
    action: number,
  ): { status: number; read: number; written: number };
  end(): void;
}

export type OpenXz = (memoryLimit: number) => Promise<XzStream>;

/** A decoder fails to start only for want of memory. */
export function assertStarted(status: number): void {
  if (status !== LZMA.ok) throw new Error(`liblzma did not start (${status})`);
}
