import { readFile, writeFile } from 'node:fs/promises';
import { withTablesAge } from '../../shared/compat/tables-age';
import { tablesDate } from '../../shared/compat/tables/cuda';

/** So that they do not grow old while the tests run. */
const A_DAY_MS = 86_400_000;

export const areTablesOld = withTablesAge([], Date.now() + A_DAY_MS).length > 0;

/**
 * Once the tables are old, every list of findings gains a note, and tests of a clean machine would
 * fail by the calendar. From then on, the built files under test carry today's date for the tables.
 */
export async function keepTablesFresh(builtFiles: string[]): Promise<void> {
  if (!areTablesOld) return;
  const today = new Date().toISOString().slice(0, 10);
  for (const file of builtFiles) {
    const code = await readFile(file, 'utf8');
    await writeFile(file, code.replaceAll(`"${tablesDate}"`, `"${today}"`));
  }
}
