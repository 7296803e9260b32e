import * as z from 'zod';
import { installIntentSchema, setupIntentSchema } from './intent';

/** The cards on Goal that make a flow a set-up. */
export const setupStartSchema = z.enum(['project', 'models', 'llm']);
export type SetupStart = z.infer<typeof setupStartSchema>;

/** What the user has chosen for an install or a set-up that is not done yet. */
export const keptChoicesSchema = z.object({
  intent: z.discriminatedUnion('kind', [installIntentSchema, setupIntentSchema]),
  start: setupStartSchema.optional(),
  step: z.enum(['goal', 'review']),
});
export type KeptChoices = z.infer<typeof keptChoicesSchema>;
