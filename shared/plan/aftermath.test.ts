import { expect, test } from 'vitest';
import { Failure } from '../failure';
import { option } from '../model/remedy';
import { toText } from '../text';
import { withWayRound } from './aftermath';

test('a refused prompt sends an install to the user’s own scope, and no change that has none', () => {
  const refused = new Failure('elevation-declined', toText('Refused.'));
  expect(withWayRound(refused, { kind: 'install' }).text.remedies).toEqual([
    option('--scope user'),
  ]);
  expect(withWayRound(refused, { kind: 'tune', tweaks: ['persistence'] })).toBe(refused);
});
