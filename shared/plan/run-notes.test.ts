import { expect, test } from 'vitest';
import type { Step } from '../model/steps';
import { toText } from '../text';
import { accountOf } from './run-notes';

const steps = [
  { summary: toText('Unpack.') },
  { summary: toText('Install g++.'), irreversible: true, isOptional: true },
] as Step[];
const asPlanned = { failedSteps: [], failedChecks: [], notMended: [], notices: [] };

test('a step that failed is not listed as done, nor as left behind by an undo', () => {
  const failedSteps = [{ index: 1, reason: toText('apt failed.\nE: a page of output') }];
  expect(accountOf(steps, 'undone', { ...asPlanned, failedSteps })).toMatchObject({
    steps: [{ en: 'Unpack.' }],
    notes: [{ en: 'This step failed and was left out: Install g++. apt failed.' }],
    hasProblems: true,
  });
});

test("another program's work is named as outlasting an undo or a rollback", () => {
  const notesWhen = (status: 'done' | 'undone' | 'rolled-back') =>
    accountOf(steps, status, null).notes.map(({ en }) => en);
  expect(notesWhen('done')).toEqual([]);
  expect(notesWhen('undone')).toEqual(['Not taken back: Install g++.']);
  expect(notesWhen('rolled-back')).toEqual([expect.stringMatching(/^If the run got this far/)]);
});
