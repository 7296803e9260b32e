import { expect, test } from 'vitest';
import { withTablesAge } from './tables-age';
import { tablesDate } from './tables/cuda';

const after = (days: number) => Date.parse(tablesDate) + days * 86_400_000;

test.for([-20_000, -1, 0, 181])('%i days after the tables’ date, nothing is said', (days) => {
  expect(withTablesAge([], after(days))).toEqual([]);
});

test('after six months there is one note, also where advice has brought it along', () => {
  const findings = withTablesAge([], after(186));
  expect(findings).toMatchObject([{ id: 'tables-old', severity: 'info' }]);
  expect(findings[0]?.message.en).toContain(tablesDate);
  expect(withTablesAge(findings, after(186))).toEqual(findings);
});
