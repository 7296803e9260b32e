import * as z from 'zod';
import { textSchema } from '../text';
import { archiveSchema } from './archive';
import type { Check } from './check';
import { findingSchema, type Finding } from './finding';
import { intentSchema } from './intent';
import { pythonSetupSchema } from './python-setup';
import { standingSchema } from './standing';
import { stepSchema } from './steps';

export const environmentItemSchema = z.object({
  id: z.string(),
  variable: z.string(),
  value: z.string(),
  /** One entry of a list such as PATH, rather than the whole variable. */
  isEntry: z.boolean(),
  purpose: textSchema,
  isSelected: z.boolean(),
});
export type EnvironmentItem = z.infer<typeof environmentItemSchema>;

export const licenceSchema = z.object({ name: z.string(), url: z.string() });
export type Licence = z.infer<typeof licenceSchema>;

/** A component of the toolkit that results, or its cuDNN. */
const contentSchema = z.object({
  archive: archiveSchema,
  /** An estimate. */
  bytesOnDisk: z.number(),
  /** Why it is there: it is installed already, it was chosen, or cuDNN cannot do without it. */
  reason: z.enum(['installed', 'chosen', 'cudnn']),
});
export type Content = z.infer<typeof contentSchema>;

export const planSchema = z.object({
  intent: intentSchema,
  title: textSchema,
  standing: standingSchema.optional(),
  /** Empty when there is nothing to do. */
  steps: z.array(stepSchema),
  /** An error among them stops the plan from running. */
  findings: z.array(findingSchema),
  /** The toolkit that results, which is verified afterwards. */
  toolkit: z
    .object({ prefix: z.string(), cuda: z.string(), cudnn: z.string().nullable() })
    .optional(),
  /** Every archive of the set-up, also those that are cached or installed already. */
  downloads: z.array(archiveSchema.extend({ url: z.string() })).optional(),
  /** For Review: what must still come from the source. */
  bytesToFetch: z.number().optional(),
  /** For an install from archives; where cuDNN is added, only what arrives. */
  contents: z.array(contentSchema).optional(),
  python: pythonSetupSchema.optional(),
  /** To be accepted before the plan runs. */
  licences: z.array(licenceSchema).optional(),
  /** All that the environment can be given, selected or not, in search order. */
  environment: z.array(environmentItemSchema).optional(),
  /** How many changes had been made when it was planned. After one more it no longer fits. */
  basedOn: z.number().optional(),
  /** What to do next, for the last screen. */
  nextSteps: z.array(textSchema).optional(),
});
export type Plan = z.infer<typeof planSchema>;

export interface Outcome {
  changed: boolean;
  /** The plan's; after a repair, those of a second look. */
  findings: Finding[];
  checks: Check[];
  /** The repair keys that are gone, and the errors that remain though not skipped. */
  repair?: { mended: string[]; left: Finding[] };
}
