import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ChoicesFile } from './choices-file';

const KEPT = {
  intent: { kind: 'setup', goals: ['pytorch'] },
  start: 'models',
  step: 'review',
} as const;

function holding(text: string) {
  const folder = mkdtempSync(join(tmpdir(), 'gpuwright-choices-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'choices.json');
  writeFileSync(path, text);
  return { path, file: new ChoicesFile(path) };
}

test('format 1 opens, and goes when the choices are dropped', async () => {
  const { path, file } = holding(JSON.stringify({ format: 1, ...KEPT }));
  expect(await file.read()).toEqual(KEPT);
  await file.write(null);
  expect(existsSync(path)).toBe(false);
});

test.each(['{"format": 1, "inte', JSON.stringify({ format: 2, ...KEPT })])(
  'a file that cannot be used offers no choices: %s',
  async (text) => expect(await holding(text).file.read()).toBeNull(),
);
