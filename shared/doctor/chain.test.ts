import { expect, test } from 'vitest';
import type { FindingId } from '../model/finding-ids';
import { toText } from '../text';
import { chainOf } from './chain';
import type { DoctorFinding } from './checkup';
import { examine } from './examine';
import { healthyMachine } from './test-machine';

function found(id: FindingId, severity: DoctorFinding['severity'], more = {}): DoctorFinding {
  return { id, severity, message: toText(id), ...more };
}

function chainWith(findings: DoctorFinding[], more = {}) {
  const { snapshot, inspection } = healthyMachine();
  return chainOf({ ...examine(snapshot, inspection), findings, ...more });
}

test('errors come in the order of the links, and before any warning', () => {
  const { faults, links } = chainWith([
    found('cpu-only-build', 'error', { environment: '/env' }),
    found('state-damaged', 'error'),
    found('cudnn-wrong-cuda', 'error'),
    found('reboot-pending', 'error'),
    found('some-gpus-hidden', 'warning'),
    found('path-entry-doubled', 'info'),
  ]);
  expect(faults.map(({ link }) => link)).toEqual(['driver', 'cudnn', 'python', undefined, 'gpu']);
  expect(links.map(({ state }) => state).join(' ')).toBe('attention broken sound broken broken');
});

test('an error comes before a first set-up, and a warning after it', () => {
  const nextWith = (finding: DoctorFinding) =>
    chainWith([finding, found('no-toolkit', 'warning')], { toolkits: [] }).next;
  expect(nextWith(found('driver-missing', 'error'))).toBe('fault');
  expect(nextWith(found('path-entry-dead', 'warning'))).toBe('set-up');
});
