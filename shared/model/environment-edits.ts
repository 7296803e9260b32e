import * as z from 'zod';

/** By the ids of environment items. An id that an install does not offer is passed over. */
export const environmentEditsSchema = z.object({
  ticks: z.record(z.string(), z.boolean()),
  order: z.array(z.string()),
});
export type EnvironmentEdits = z.infer<typeof environmentEditsSchema>;

export const NO_EDITS: EnvironmentEdits = { ticks: {}, order: [] };

/** The ids that are selected after the edits, in search order. */
export function selectedAfter(
  items: { id: string; isSelected: boolean }[],
  { ticks, order }: EnvironmentEdits,
): string[] {
  const rank = (id: string): number => (order.includes(id) ? order.indexOf(id) : order.length);
  return items
    .filter(({ id, isSelected }) => ticks[id] ?? isSelected)
    .map(({ id }) => id)
    .sort((left, right) => rank(left) - rank(right));
}
