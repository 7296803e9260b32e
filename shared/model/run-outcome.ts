import * as z from 'zod';
import { textSchema } from '../text';

/** How a run differed from its plan. One that went as planned has none. */
export const runOutcomeSchema = z.object({
  /** Why it was rolled back. */
  failure: textSchema.optional(),
  /** Optional steps, by their place in the plan. */
  failedSteps: z.array(z.object({ index: z.number(), reason: textSchema })),
  /** Their titles. */
  failedChecks: z.array(textSchema),
  /** What outlasted its repair. */
  notMended: z.array(textSchema),
  /** What the user was told along the way, such as where a file of theirs went. */
  notices: z.array(textSchema),
});
export type RunOutcome = z.infer<typeof runOutcomeSchema>;
