import type { Home } from '../../e2e/support/cli';
import { ensureMirror } from '../setup/mirror';
import {
  EVERYTHING,
  gpuwright,
  measure,
  medianSeconds,
  ratioRow,
  seconds,
  withSource,
  type Row,
} from './measure';

async function idleRows(home: Home, prefix: string): Promise<Row[]> {
  const [again = NaN, verify = NaN, doctor = NaN] = await medianSeconds(home, [
    EVERYTHING,
    // Without a GPU, a verification that passes exits with 3.
    ['sh', '-c', '"$@" || [ $? = 3 ]', 'sh', ...gpuwright('verify')],
    gpuwright('doctor'),
  ]);
  const { seconds: hashing } = await measure(home, [
    'find',
    prefix,
    '-type',
    'f',
    '-exec',
    'sha256sum',
    '{}',
    '+',
  ]);
  return [
    ratioRow(
      `Install with nothing to do (${seconds(again)}) against \`verify\` (${seconds(verify)})`,
      again / verify,
      'at most',
      1.25,
    ),
    ratioRow(
      `\`doctor\` (${seconds(doctor)}) against hashing the toolkit (${seconds(hashing)})`,
      doctor / hashing,
      'at most',
      0.1,
    ),
  ];
}

export async function measureIdle(): Promise<Row[]> {
  return withSource(await ensureMirror('full'), {}, async (home) => {
    const { prefix } = JSON.parse((await measure(home, EVERYTHING)).output) as { prefix: string };
    return idleRows(home, prefix);
  });
}
