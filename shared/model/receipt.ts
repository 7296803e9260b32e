import * as z from 'zod';
import { archiveSchema, placedFileSchema } from './archive';
import { platformIdSchema, relativePathSchema, versionSchema } from './basics';

export const RECEIPT_FORMAT = 1;

/** Raise it when an archive comes to unpack differently, so that no older list stands in for one. */
export const LAYOUT = 1;

/** Where a toolkit keeps a g++ that was unpacked for it alone. */
export const OWN_COMPILER_FOLDER = 'host-compiler';

export const environmentChoiceSchema = z.object({
  /** Ids of the target's environment items, in search order; null means the defaults. */
  items: z.array(z.string()).nullable(),
  /** The host compiler selected for CUDA alone, when the default one is not accepted. */
  hostCompiler: z.string().nullable(),
});
export type EnvironmentChoice = z.infer<typeof environmentChoiceSchema>;

export const installedComponentSchema = z.object({
  archive: archiveSchema,
  /** Milliseconds since 1970. Nothing is decided by it. */
  installedAt: z.number(),
  files: z.array(placedFileSchema),
  /** The `LAYOUT` in which `files` is all of the archive. Absent where another won one of its paths. */
  wholeInLayout: z.number().optional(),
});
export type InstalledComponent = z.infer<typeof installedComponentSchema>;

/** All that we put into one toolkit's folder. */
export const receiptSchema = z.object({
  format: z.literal(RECEIPT_FORMAT),
  platform: platformIdSchema,
  prefix: z.string(),
  cuda: versionSchema,
  /** False where we only added cuDNN to someone else's toolkit. */
  ownsToolkit: z.boolean(),
  source: z.string(),
  environment: environmentChoiceSchema,
  /** The licences that the user accepted. */
  licences: z.array(z.string()),
  components: z.array(installedComponentSchema),
  /** What we made ourselves: `version.json`, the layout's links. */
  generated: z.array(placedFileSchema),
  /** Other people's files that ours replaced; uninstall puts them back. */
  displaced: z.array(z.object({ path: relativePathSchema, backup: relativePathSchema })),
  /** The g++ that was unpacked for it alone. */
  compiler: z.object({ major: z.number(), files: z.array(placedFileSchema) }).optional(),
  /** The folder was there before the toolkit, and stays after it. */
  keepsFolder: z.boolean().optional(),
});
export type Receipt = z.infer<typeof receiptSchema>;
