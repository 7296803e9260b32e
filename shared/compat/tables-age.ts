import { compatMessages as messages } from '../messages/compat';
import type { Finding } from '../model/finding';
import { tablesDate } from './tables/cuda';

const FRESH_FOR_MONTHS = 6;

/** The findings, and a note if our tables are old at `now`. A clock that is behind says nothing. */
export function withTablesAge<Found extends Finding>(
  findings: Found[],
  now: number,
): (Found | Finding)[] {
  const oldFrom = new Date(tablesDate);
  oldFrom.setUTCMonth(oldFrom.getUTCMonth() + FRESH_FOR_MONTHS, oldFrom.getUTCDate() + 1);
  if (now < oldFrom.getTime() || findings.some(({ id }) => id === 'tables-old')) return findings;
  const [message, fix] = [messages.tablesOld({ date: tablesDate }), messages.getNewer()];
  return [...findings, { id: 'tables-old', severity: 'info', message, fix }];
}
