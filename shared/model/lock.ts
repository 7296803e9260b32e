import * as z from 'zod';
import { parseTypedVersion } from '../version';
import { platformIdSchema, sha256Schema, versionSchema } from './basics';

export const LOCK_FORMAT = 1;

// People edit lock files, so letter case, stray spaces and a `v` before a version do not matter.
const typedWord = z.string().trim().toLowerCase();
const typedVersion = z.string().transform(parseTypedVersion).pipe(versionSchema);

const lockedArchiveSchema = z.object({
  component: typedWord.regex(/^\w+$/),
  version: typedVersion,
  sha256: typedWord.pipe(sha256Schema),
  size: z.coerce.number().int().nonnegative(),
  withoutStaticLibraries: z.literal(true).optional(),
});

/** A set-up, to the byte. It names no folder and no source, which differ between machines. */
export const setupSchema = z.object({
  platform: typedWord.pipe(platformIdSchema),
  cuda: typedVersion,
  cudnn: z.union([typedVersion, z.null(), typedWord.pipe(z.literal('none')).transform(() => null)]),
  archives: z.array(lockedArchiveSchema).min(1),
});
export type Setup = z.infer<typeof setupSchema>;

export const lockSchema = z.object({ format: z.literal(LOCK_FORMAT), ...setupSchema.shape });
export type Lock = z.infer<typeof lockSchema>;
