import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { linesToPaste } from './follow';
import { hasLines, line, lineAbove, makeUser, remedyOf, type User } from './machine-support';

/** The user's two lines, a repair before and after those, one with consent, a deep one, and a last look. */
const MOST_ROUNDS = 7;

/** Only the user can mend these. Each is one line of .bashrc. */
const OWN_LINES = { syntax: lineAbove('fi'), return: lineAbove('return') };

const FAULTS: Record<string, string> = {
  block: `sed -i /gpuwright/d .bashrc`,
  header: 'rm -f "$CUDA/include/cuda_runtime.h"',
  emptied: ': > "$CUDA/lib64/libcudart_static.a"',
  mode: 'chmod -x "$CUDA"/bin/{nvcc,ptxas}',
  link: 'rm -f "$CUDA"/lib64/libcudart.so.12',
  copiedLink: 'cp --remove-destination "$CUDA"/lib64/libcudnn.so.8{.9.7,}',
  ptxas: 'dd if=/dev/zero of="$CUDA/bin/ptxas" bs=1k seek=1 count=4096 conv=notrunc status=none',
  otherNvcc: `mkdir -p old/{bin,include,lib64,nvvm/libdevice}
printf '#!/bin/sh\\necho "release 11.8, V11.8.89"\\n' > old/bin/nvcc; chmod +x old/bin/nvcc
touch old/{include/cuda_runtime.h,nvvm/libdevice/libdevice.10.bc,lib64/libcudart{_static.a,.so.11.0}}
${line('export PATH="$HOME/old/bin:$PATH"')}`,
  otherCudnn: `mkdir other; touch other/libcudnn.so.8\n${line('export LD_LIBRARY_PATH="$HOME/other:$LD_LIBRARY_PATH"')}`,
  stubs: `mkdir stubs; touch stubs/libcuda.so\n${line('export LD_LIBRARY_PATH="$HOME/stubs:$LD_LIBRARY_PATH"')}`,
  cudaHome: line('export CUDA_HOME=/usr/local/cuda-10.0:$CUDA_HOME'),
  deadEntry: line('export PATH=/usr/local/cuda-9.0/bin:$PATH'),
  hiddenGpus: line('export CUDA_VISIBLE_DEVICES=""'),
  cudacxx: line('export CUDACXX=/gone/nvcc'),
  toolkitRoot: line('export CUDAToolkit_ROOT=/gone'),
  compiler: line('export NVCC_PREPEND_FLAGS="-ccbin /gone/g++"'),
  ...OWN_LINES,
  gone: 'rm -r "$CUDA"',
};

const PROGRAMS = `nvcc -cudart shared k.cu -lcudnn -o k && ./k && "\${CUDACXX:-nvcc}" -V && ls "$CUDA_HOME/include/cuda.h"`;

let user: User;
beforeAll(async () => void (user = await makeUser()));
afterAll(() => user.home.remove());

/** What we tell this user next: doctor's first problem, or else verify's first failure. */
async function nextAdvice(): Promise<string | undefined> {
  const [problem] = await user.problems();
  if (problem) {
    expect(problem.fix, problem.id).toBeTruthy();
    return hasLines(problem) ? remedyOf(problem) : problem.fix;
  }
  const { checks } = JSON.parse((await user.home.cli(['verify', '--json'])).stdout);
  return checks.find(({ status }: { status: string }) => status === 'fail')?.message;
}

async function followToTheEnd(names: string[]): Promise<void> {
  await user.reset();
  await user.sh(names.map((name) => FAULTS[name]).join('\n'));
  const given: string[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const advice = await nextAdvice();
    if (advice === undefined) {
      const { exitCode, all } = await user.inTerminal(PROGRAMS);
      expect(exitCode, all).toBe(0);
      return;
    }
    given.push(advice);
    expect(advice).not.toMatch(/gpuwright (doctor|verify|report)|…/);
    if (linesToPaste(advice).length > 0) {
      const { all } = await user.follow(advice);
      expect(all, advice).not.toMatch(/Nothing needs to change|cannot be repaired automatically/);
    } else {
      const number = /line (\d+) of .*\.bashrc/.exec(advice)?.[1];
      expect(await user.sh(`sed -n ${number}p .bashrc`), advice).toMatch(/^(fi|return)$/);
      await user.sh(`sed -i ${number}d .bashrc`);
    }
  }
  expect.fail(`Still not working after:\n${given.join('\n')}`);
}

test('following the remedies ends in a working machine, whatever is broken', () =>
  fc.assert(
    fc.asyncProperty(
      fc.subarray(Object.keys(FAULTS), { minLength: 2, maxLength: 7 }),
      followToTheEnd,
    ),
    {
      seed: Number(process.env.DEAD_ENDS_SEED ?? 15),
      numRuns: Number(process.env.DEAD_ENDS_RUNS ?? 8),
      endOnFailure: true,
      // Every fault at least once, beside the random mixes.
      examples: [[Object.keys(FAULTS).filter((name) => name !== 'gone')], [['cudacxx', 'gone']]],
    },
  ));
