import * as z from 'zod';
import { textSchema } from '../text';
import type { FindingId } from './finding-ids';

export const findingSchema = z.object({
  /** Stable. Where an error text shows the same cause, it is also the id that `explain` gives. */
  // Any string is read, since a journal may hold an id that has been retired.
  id: z.custom<FindingId>((id) => typeof id === 'string'),
  severity: z.enum(['error', 'warning', 'info']),
  message: textSchema,
  /** Where it shows: `~/.bashrc:12: export …`, or a registry value. */
  evidence: z.array(z.string()).optional(),
  /** What mends it: our own fix in a sentence, or the exact steps for the user. */
  fix: textSchema.optional(),
  /** A warning of what the run will do, which the outcome leaves out. */
  isBeforehand: z.boolean().optional(),
  /** Present when `repair` can apply the fix. Unique among one machine's findings. */
  repairKey: z.string().optional(),
});
export type Finding = z.infer<typeof findingSchema>;
