import { expect, test } from 'vitest';
import type { Intent } from '../model/intent';
import { compareHosts, isSlow, otherHostFor } from './other-host';

const [MB, GB] = [1e6, 1e9];
const host = (name: string, bytesPerSecond: number | null) => ({
  source: name,
  host: name,
  bytesPerSecond,
});

test.for<[Intent, string, string | undefined, string | undefined]>([
  [{ kind: 'install' }, 'nvidia', undefined, 'nvidia-cn'],
  [{ kind: 'install', source: ' ' }, 'nvidia', '', 'nvidia-cn'],
  [{ kind: 'repair' }, 'nvidia-cn', undefined, 'nvidia'],
  [{ kind: 'repair' }, 'https://mirror.example', undefined, undefined],
  [{ kind: 'install', source: 'nvidia' }, 'nvidia', undefined, undefined],
  [{ kind: 'setup' }, 'nvidia', 'nvidia', undefined],
  [{ kind: 'recover', action: 'finish' }, 'nvidia', undefined, undefined],
])('%j from %s, with the variable %j, may try %s', ([intent, source, variable, other]) => {
  expect(otherHostFor(intent, source, variable)).toBe(other);
});

test.for([
  [null, 1, true],
  [1 * MB, GB, true],
  [2 * MB, 100 * MB, false],
  [6 * MB, 3 * GB, false],
] as const)('%s B/s for %i bytes is slow: %s', ([speed, bytes, expected]) => {
  expect(isSlow(host('a', speed), bytes)).toBe(expected);
});

test.for([
  [1 * MB, 2 * MB, GB, true],
  [1 * MB, 1.9 * MB, GB, false],
  [1 * MB, 3 * MB, 70 * MB, false],
  [null, 1000, GB, true],
  [1000, null, GB, false],
  [null, null, GB, false],
] as const)('%s against %s B/s for %i bytes is an offer: %s', ([here, there, bytes, isOffer]) => {
  expect(compareHosts(host('a', here), host('b', there), bytes).better !== null).toBe(isOffer);
});

test('both speeds are given with what they mean in time', () => {
  const { message } = compareHosts(host('a', 100_000), host('b', 20 * MB), 3 * GB);
  expect(message.en).toContain(
    'a gives 100 kB/s: about 8 hours for 3.0 GB. b gives 20.0 MB/s: about 3 minutes for 3.0 GB.',
  );
  expect(message.zh).toContain('a 的速度为 100 kB/s，下载 3.0 GB 约需 8 小时。');
});
