import type { Archive } from '../model/archive';

/** Unpacked bytes for each packed one, measured on .tar.xz files: see docs/downloads.md. */
const GROWTH: [RegExp, number][] = [
  [/^(cuda_cccl|cccl|cuda_crt)$/, 10],
  [/^(cuda_cudart|cuda_profiler_api|libnvptxcompiler)$/, 4.7],
  [/^cuda_cupti$/, 4.1],
  [/^cuda_nvcc$/, 3.6],
  [/^(cuda_nvrtc|cuda_cuobjdump)$/, 3.1],
  [/^cuda_nvdisasm$/, 1],
  [/^(cudnn$|libcu|libnpp)/, 1.9],
];
const USUAL_GROWTH = 2.5;
/** Deflate packs less tightly than xz. */
const DEFLATE_SHARE = 0.8;

/** An estimate, since manifests give no unpacked size. */
export function sizeOnDisk({ component, size, format }: Archive): number {
  const growth = GROWTH.find(([names]) => names.test(component))?.[1] ?? USUAL_GROWTH;
  return Math.round(size * Math.max(1, format === 'tar.xz' ? growth : growth * DEFLATE_SHARE));
}
