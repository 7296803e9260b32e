import * as z from 'zod';
import { textSchema } from '../text';
import { findingSchema } from './finding';

/** How a plan's subject stands before the plan runs. A finding with the same id adds only its fix. */
export const standingSchema = findingSchema.pick({ id: true, message: true }).extend({
  tone: z.enum(['good', 'info', 'warning', 'error']),
  title: textSchema,
});
export type Standing = z.infer<typeof standingSchema>;
