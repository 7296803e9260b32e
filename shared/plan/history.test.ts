import { expect, test } from 'vitest';
import { readHistory } from './history';
import { answer, factsWith } from './test-facts';
import { snapshotWith } from './test-machines';
import { planRecovery, planUndo } from './undo';

/** Oldest first, each as "kind user-state system-state". */
function recorded(runs: string[], isBusy = false) {
  const rows = runs.map((row) => row.split(' '));
  const text = (en: string) => ({ en, zh: en });
  return factsWith(
    {},
    {
      isBusy: answer(isBusy),
      runStates: async (scope) =>
        new Map(
          rows.flatMap((row, at) => {
            const state = row[scope === 'user' ? 1 : 2];
            return state ? [[String(at), state as never] as const] : [];
          }),
        ),
      runHeader: async (_, run) => ({
        startedAt: '',
        inverses: [],
        plan: {
          intent: { kind: rows[Number(run)]?.[0] },
          title: text(`run ${run}`),
          findings: [],
          steps: [{ kind: 'release', summary: text('step') }],
        } as never,
      }),
    },
  );
}
const snapshot = snapshotWith({});

test('undo passes over undos and what failed, and takes back both halves', async () => {
  const facts = recorded(['install done done', 'use undone', 'undo done', 'cudnn rolled-back']);
  expect((await planUndo({ kind: 'undo' }, snapshot, facts)).steps).toMatchObject([
    { kind: 'revert', run: '0' },
    { kind: 'revert', run: '0' },
  ]);
  expect(
    (await readHistory(facts, answer(null))).map(({ status, isNextToUndo }) => [
      status,
      isNextToUndo,
    ]),
  ).toEqual([
    ['rolled-back', false],
    ['done', false],
    ['undone', false],
    ['done', true],
  ]);
});

test('an unfinished run is interrupted only once its process has gone', async () => {
  const runs = ['install done', 'cudnn open'];
  expect(await readHistory(recorded(runs), answer(null))).toMatchObject([
    { status: 'interrupted' },
    { isNextToUndo: false },
  ]);
  expect(await readHistory(recorded(runs, true), answer(null))).toMatchObject([{ run: '0' }]);
});

test.each([
  ['install open', 'finish', ['recover', 'release']],
  ['install open', 'roll-back', ['recover']],
  ['install open committed', 'finish', ['recover', 'recover']],
])('recovering "%s" by %s takes %j', async (run, action, kinds) => {
  const { steps } = await planRecovery(
    { kind: 'recover', action } as never,
    snapshot,
    recorded([run]),
  );
  expect(steps.map(({ kind }) => kind)).toEqual(kinds);
});
