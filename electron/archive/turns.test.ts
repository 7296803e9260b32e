import { expect, it } from 'vitest';
import { Turns } from './turns';

it('serves the highest rank first, and lets it keep its turn from chunk to chunk', async () => {
  const turns = new Turns(1);
  const order: string[] = [];
  async function work(name: string, chunks: number) {
    for (let left = chunks; left > 0; left--) {
      const end = await turns.take(left + chunks / 100);
      order.push(name);
      end();
    }
  }
  await Promise.all([work('small', 1), work('large', 4), work('middle', 2)]);
  expect(order).toEqual(['large', 'large', 'large', 'middle', 'large', 'middle', 'small']);
});

it('lets no more work at once than it has turns', async () => {
  const turns = new Turns(2);
  const ends: (() => void)[] = [];
  for (const rank of [1, 2, 3]) void turns.take(rank).then((end) => ends.push(end));
  await expect.poll(() => ends.length).toBe(2);
  ends[0]!();
  await expect.poll(() => ends.length).toBe(3);
});
