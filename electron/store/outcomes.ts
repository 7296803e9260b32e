import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { runOutcomeSchema, type RunOutcome } from '../../shared/model/run-outcome';
import { writeDurably } from '../os/durable-file';
import { readStored } from './stored-json';

const storedSchema = runOutcomeSchema.extend({ format: z.literal(1) });

function outcomeFile(store: string, run: string): string {
  return join(store, 'outcomes', `${run}.json`);
}

export function readOutcome(store: string, run: string): Promise<RunOutcome | null> {
  return readStored(outcomeFile(store, run), storedSchema);
}

export async function writeOutcome(store: string, run: string, outcome: RunOutcome): Promise<void> {
  const file = outcomeFile(store, run);
  await mkdir(dirname(file), { recursive: true });
  await writeDurably(file, JSON.stringify({ format: 1, ...outcome }));
}
