// A toolkit with less in it: without its static libraries, or with components removed.
import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { write } from '../select/support';
import { inFolder, pack, publish } from '../support/archives';
import { fingerprint, makeHome, outputOf } from '../support/cli';
import { ensureMirror } from '../support/mirror';
import { AGREE, homeFingerprint, jsonOf, tinyHome } from './support';
import { tinyRoot } from './system-support';

const libraryOf = (name: string, major = 12) => ({
  [`include/${name}.h`]: '\n',
  [`lib/lib${name}.so`]: { link: `lib${name}.so.${major}` },
  [`lib/lib${name}.so.${major}`]: name,
  [`lib/lib${name}_static.a`]: '!<arch>\n',
});
const extraFiles = {
  cuda_nvcc: { 'nvvm/libdevice/libdevice.10.bc': '\n' },
  cuda_cudart: { 'lib/libcudart_static.a': '!<arch>\n' },
  cuda_nvrtc: libraryOf('nvrtc'),
  cuda_cupti: libraryOf('cupti'),
  libcublas: libraryOf('cublas'),
  libcurand: libraryOf('curand', 10),
  nsight_compute: { 'nsight-compute/2024.1/ncu': '\n' },
  cudnn: {
    'lib/libcudnn_ops_infer_static.a': '!<arch>\n',
    'lib/libcudnn_ops_infer_static_v8.a': { link: 'libcudnn_ops_infer_static.a' },
    'lib/libcudnn_alias.a': { link: 'libcudnn_ops_infer_static.a' },
  },
};

async function machine(cuda = ['12.4.1']) {
  const home = await tinyHome({ cuda, cudnn: ['8.9.7'], extraFiles });
  const prefix = home.prefixOf('12.4');
  const files = async () => Object.keys(await fingerprint(prefix));
  return {
    ...home,
    prefix,
    files,
    /** Backups count: they take the same space. */
    staticFiles: async () =>
      (await files())
        .filter((path) => path.endsWith('.a'))
        .map((path) => path.replace(/.*\/lib|\.a$/g, ''))
        .sort(),
    errors: async (...args: string[]) =>
      (await home.json(['doctor', ...args])).findings
        .filter(({ severity }) => severity === 'error')
        .map(({ id }) => id),
  };
}

test('later commands keep to an install without static libraries, until they are asked back', async () => {
  const home = await machine(['12.4.0', '12.4.1']);
  const compiler = ['--cuda', '12.4.0', '--preset', 'compiler'];
  await home.install(...compiler, '--no-static-libraries');
  expect((await home.install(...compiler)).changed).toBe(false);
  await home.install('--components', 'curand');
  await home.json(['cudnn', '8.9.7', ...AGREE]);
  expect(await home.staticFiles()).toEqual(['cudart_static']);
  await home.install('--cuda', '12.4.1', '--preset', 'compiler');
  expect(await home.errors('--deep')).toEqual([]);
  rmSync(join(home.prefix, 'lib64/libcublas.so.12'));
  await home.json(['repair', '--yes']);
  expect(await home.files()).toContain('lib64/libcublas.so.12');
  expect(new Set(await home.staticFiles())).toEqual(new Set(['cudart_static']));

  const lean = await fingerprint(home.prefix);
  const error = '/usr/bin/ld: cannot find -lcublas_static: No such file or directory';
  const [cause] = (await jsonOf(home.cli(['explain', '--json'], { input: error }))).causes;
  const [, line] = /^ {2}gpuwright (install .*--static-libraries.*)$/m.exec(cause.fix)!;
  await home.json([...line!.split(' '), ...AGREE]);
  expect(await home.files()).toEqual(
    expect.arrayContaining(['lib64/libcublas_static.a', 'lib64/libcudnn_ops_infer_static_v8.a']),
  );
  await home.json(['undo', '--yes']);
  expect(await fingerprint(home.prefix)).toEqual(lean);
});

test('leaving them out afterwards frees their space, and a lock knows the difference', async () => {
  const home = await machine();
  await home.install('--cuda', '12.4', '--components', 'cublas', '--cudnn', '8.9.7');
  const whole = await fingerprint(home.prefix);
  const lockOf = async (name: string) => {
    const file = join(home.scratch, name);
    writeFileSync(file, (await home.cli(['lock'])).stdout);
    return file;
  };
  const wholeLock = await lockOf('whole.json');
  await home.install('--no-static-libraries');
  expect(await home.staticFiles()).toEqual(['cudart_static']);
  expect((await home.files()).filter((path) => !(path in whole))).toEqual([]);
  const leanLock = await lockOf('lean.json');
  expect(await home.errors('--lock', leanLock)).toEqual([]);
  expect(await home.errors('--lock', wholeLock)).toEqual(['lock-component-differs']);
  await home.json(['undo', '--yes']);
  expect(await fingerprint(home.prefix)).toEqual(whole);

  await home.install('--lock', leanLock);
  expect(await home.staticFiles()).toEqual(['cudart_static']);
  expect((await home.install('--lock', leanLock, '--static-libraries')).exitCode).toBe(2);
  // Asked for alone, they bring no other component along.
  await home.install('--static-libraries');
  expect(await fingerprint(home.prefix)).toEqual(whole);
  expect((await home.json(['history'])).runs.slice(0, 2)).toMatchObject([
    { title: 'Add the static libraries to CUDA 12.4.1' },
    { title: 'Delete the large static libraries of CUDA 12.4.1' },
  ]);
});

test('an undo past a skipped change of them leaves the receipt true', async () => {
  const home = await machine();
  await home.install('--cuda', '12.4', '--components', 'cublas');
  await home.install('--components', 'curand');
  await home.install('--no-static-libraries');
  await home.json(['undo', '--skip', '--yes']);
  await home.json(['undo', '--yes']);
  expect(await home.errors('--deep')).toEqual([]);
});

test('what is replaced along with such a change is backed up, as Review says', async () => {
  const home = await machine(['12.4.0', '12.4.1']);
  await home.install('--cuda', '12.4.0', '--components', 'cublas', '--cudnn', '8.9.7');
  const before = await fingerprint(home.prefix);
  await home.install('--cuda', '12.4.1', '--no-static-libraries');
  rmSync(join(home.scratch, 'source'), { recursive: true });
  await home.json(['undo', '--yes']);
  expect(await fingerprint(home.prefix)).toEqual(before);
});

test('an undo that must unpack again says what it will fetch', async () => {
  const home = await machine();
  await home.install('--cuda', '12.4', '--components', 'curand');
  await home.json(['uninstall', '12.4', '--only', 'curand', '--yes']);
  expect((await home.cli(['undo', '--dry-run'])).all).toMatch(/ [1-9][\d.]* k?B to fetch/);
});

test('the real nvcc and CMake link without them, and link one once it is back', async () => {
  const home = await makeHome();
  onTestFinished(() => home.remove());
  const source = join(home.scratch, 'source');
  execFileSync('cp', ['-rs', await ensureMirror('core'), source]);
  const sources = {
    'twice.c': 'int twice(int n) { return 2 * n; }\n',
    'part.cu': '__device__ int one() { return 1; }\n',
    'main.cu': `#include <cstdio>
extern "C" int twice(int);
extern __device__ int one();
__global__ void kernel(int *out) { *out = one(); }
int main() { printf("%d\\n", twice(21)); }
`,
    'CMakeLists.txt': `cmake_minimum_required(VERSION 3.18)
project(app CXX CUDA)
find_package(CUDAToolkit REQUIRED)
add_executable(app main.cu part.cu)
set_target_properties(app PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
target_link_libraries(app CUDA::curand CUDA::cudart_static CUDA::culibos)
`,
  };
  for (const [name, text] of Object.entries(sources)) write(join(home.scratch, name), text);
  const sh = (script: string) => home.shell(`cd '${home.scratch}' && ${script}`);
  await outputOf(sh('cc -fPIC -c twice.c && cc -shared twice.o -o so && ar rcs a twice.o'));
  const files = {
    'lib/libcurand.so': readFileSync(join(home.scratch, 'so')),
    'lib/libcurand_static.a': readFileSync(join(home.scratch, 'a')),
  };
  const bytes = pack(inFolder('libcurand', files), 'tar.xz');
  const { sha256, size } = publish(source, 'cuda/redist/libcurand.tar.xz', bytes);
  const file = join(source, 'cuda/redist/redistrib_12.4.1.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  const archive = { relative_path: 'libcurand.tar.xz', sha256, size };
  manifest.libcurand = { version: '10.3.5', 'linux-x86_64': archive };
  rmSync(file);
  writeFileSync(file, JSON.stringify(manifest));

  const install = ['install', '--source', source, '--scope', 'user', ...AGREE];
  const lean = ['--cuda', '12.4', '--components', 'curand', '--no-static-libraries'];
  await outputOf(home.cli([...install, ...lean]));
  const built = await outputOf(sh('cmake -B build . >&2 && make -C build >&2 && build/app'));
  expect(built).toBe('42');
  await outputOf(sh('nvcc -rdc=true -c main.cu part.cu'));
  const link = (library: string) => sh(`nvcc -rdc=true main.o part.o -l${library} && ./a.out`);
  expect(await outputOf(link('curand'))).toBe('42');
  const { stderr } = await link('curand_static');
  const explained = await home.cli(['explain'], { input: stderr });
  expect(explained.stdout).toContain('without its large static libraries');
  await outputOf(home.cli([...install, '--static-libraries']));
  expect(await outputOf(link('curand_static'))).toBe('42');
});

test('components go with their settings, an edit stays, and undo brings all back', async () => {
  const home = await machine();
  await home.install('--cuda', '12.4', '--preset', 'everything', '--cudnn', '8.9.7');
  appendFileSync(join(home.prefix, 'include/curand.h'), '// mine\n');
  const before = await homeFingerprint(home.path);
  const remove = (only: string) => home.json(['uninstall', '12.4', '--only', only, '--yes']);

  for (const [only, exitCode, words] of [
    ['cublas', 1, /cuDNN needs cuBLAS.*\n.*--only '?libcublas,cudnn/],
    ['curand,cudart', 1, /Nothing could be compiled without cuda_cudart/],
    ['libnpp', 1, /has not put NPP .* These can be removed: cuda_nvrtc, /],
    ['blas', 2, /no component named “blas”/],
  ] as const) {
    const refused = await remove(only);
    expect([refused.exitCode, refused.error.message]).toEqual([
      exitCode,
      expect.stringMatching(words),
    ]);
  }
  expect(await homeFingerprint(home.path)).toEqual(before);

  const { findings } = await remove(' cuRAND, "Nsight-Compute",cuda_cupti,CUDNN');
  expect(findings).toContainEqual(
    expect.objectContaining({ id: 'libraries-lost', message: expect.stringMatching(/curand/) }),
  );
  const left = (await home.files()).filter((path) => /curand|nsight|cupti|cudnn/i.test(path));
  expect(left).toEqual(['include/curand.h']);
  expect(readFileSync(join(home.prefix, 'version.json'), 'utf8')).not.toMatch(/curand|cupti/);
  const paths = await outputOf(home.shell('echo "$PATH:$LD_LIBRARY_PATH"'));
  expect(paths).toContain(`${home.prefix}/lib64`);
  expect(paths).not.toMatch(/nsight|CUPTI/);
  const isKnown = (name: string) => existsSync(join(home.prefix, `../pkgconfig/${name}-12.4.pc`));
  expect([isKnown('cublas'), isKnown('curand')]).toEqual([true, false]);
  expect(await home.errors('--deep')).toEqual([]);
  expect((await home.json(['repair', '--yes'])).changed).toBe(false);

  await home.json(['undo', '--yes']);
  expect(await homeFingerprint(home.path)).toEqual(before);
});

test('for all users, from a toolkit that is not the default, through the elevated process', async () => {
  const root = await tinyRoot({ extraFiles });
  const parts = ['--components', 'cupti,curand', '--no-static-libraries', ...AGREE];
  await root.json(['install', '--cuda', '12.4', ...parts]);
  await root.json(['install', '--cuda', '13.0', '--preset', 'compiler', ...AGREE]);
  const before = await root.systemState();
  expect(before).not.toContain('libcurand_static.a');
  const configured = () => root.sh('cat /etc/ld.so.conf.d/*');
  expect(await configured()).toContain('cuda-12.4/extras/CUPTI');

  const removal = await root.json(['uninstall', '12.4', '--only', 'cupti,curand', '--yes']);
  expect(removal.exitCode).toBe(0);
  expect(await root.systemState()).not.toMatch(/curand|cupti/i);
  expect(await configured()).toContain('cuda-12.4/lib64');
  expect(await configured()).not.toContain('CUPTI');
  expect(await root.sh('readlink /usr/local/cuda')).toContain('cuda-13.0');
  await root.json(['undo', '--yes']);
  expect(await root.systemState()).toBe(before);
});
