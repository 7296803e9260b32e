import type { Text } from '../text';
import type { Finding } from './finding';

/** The largest log that is explained; a larger one is refused before it is read. */
export const MAX_LOG_BYTES = 100_000_000;

/** The values that an error names. Each is absent where the text does not tell. */
export interface Particulars {
  /** The folder of the Python environment in which it failed. */
  environment?: string;
  /** The package at fault, by its normalised name: `flash-attn`. */
  package?: string;
  /** The library that was not found or not right, as it was asked for: `libcudnn_ops.so.9`, `-lcurand`, `CUDA::cublas`. */
  library?: string;
  /** The header that was not found: `cublas_v2.h`. */
  header?: string;
  /** The CUDA that the program wants, as a major or a line. */
  cuda?: string;
  /** The CUDA that it met instead. */
  foundCuda?: string;
  /** The major of cuDNN that it wants. */
  cudnn?: string;
  /** The GPU's compute capability: `12.0`. */
  capability?: string;
  /** Python's line: `3.12`. */
  python?: string;
  system?: 'linux' | 'windows';
}

export interface ExplainedCause {
  /** Stable. `none` stands for a program's own bug or a harmless message. */
  id: string;
  title: Text;
  /** What the error means. */
  message: Text;
  fix: Text;
  /** Popular advice that does harm here. */
  avoid?: Text;
  /** The place in the text that shows it; lines count from 1. */
  evidence: { line: number; text: string };
  particulars?: Particulars;
  /** What this machine shows about it: a sentence, and doctor's findings that bear on it. */
  machine?: {
    summary: Text;
    findings: Finding[];
    /** Whether it shows the cause. Then `fix` comes from the machine, and no longer from the text alone. */
    state: 'faulty' | 'sound' | 'unseen';
  };
}

/** A remedy that comes from a finding has said that finding already. */
export function findingsBeside(fix: Text | undefined, findings: Finding[]): Finding[] {
  return findings.filter(({ message }) => !fix?.en.includes(message.en));
}

export interface Explanation {
  verdict: 'setup-fault' | 'no-setup-fault' | 'unknown';
  /** The verdict in a sentence. */
  summary: Text;
  /** Likeliest first; empty when the verdict is `unknown`. */
  causes: ExplainedCause[];
  /** With `unknown`: the kind of failure that the text shows, and what most often mends that. */
  lead?: ExplainedCause;
}
