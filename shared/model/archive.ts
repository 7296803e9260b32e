import * as z from 'zod';
import { relativePathSchema, sha256Schema, versionSchema } from './basics';

/** One component's archive: published at a source, or the user's own file. */
export const archiveSchema = z.object({
  /** NVIDIA's name for the component, such as `cuda_nvcc` or `cudnn`. */
  component: z.string().regex(/^\w+$/),
  title: z.string(),
  version: versionSchema,
  sha256: sha256Schema,
  size: z.number().int().nonnegative(),
  format: z.enum(['tar.xz', 'tar.gz', 'zip', 'installer']),
  location: z.union([
    /** Below the source: `cuda/redist/cuda_nvcc/linux-x86_64/….tar.xz`. */
    z.object({ path: relativePathSchema }),
    z.object({ file: z.string() }),
  ]),
  /** Its large static libraries are not unpacked: see `catalog/static-libraries.ts`. */
  withoutStaticLibraries: z.literal(true).optional(),
});
export type Archive = z.infer<typeof archiveSchema>;

/** A file or link that came out of an archive, by its path in the toolkit. */
export const placedFileSchema = z.union([
  z.object({
    path: relativePathSchema,
    size: z.number(),
    sha256: sha256Schema,
    executable: z.boolean(),
  }),
  z.object({ path: relativePathSchema, link: z.string() }),
]);
export type PlacedFile = z.infer<typeof placedFileSchema>;
