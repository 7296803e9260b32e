import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { makeHome, outputOf, type Home } from '../support/cli';

let home: Home;
let root: string;

beforeAll(async () => {
  home = await makeHome({ source: '/no/source/is/needed' });
  root = await mkdtemp(join(tmpdir(), 'gpuwright-projects-'));
});

afterAll(async () => {
  await home.remove();
  await rm(root, { recursive: true });
});

async function projectWith(files: Record<string, string | Buffer>): Promise<string> {
  const folder = await mkdtemp(join(root, '我的 project-'));
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  return folder;
}

const advise = (folder: string, ...more: string[]) =>
  home.cli(['advise', '--project', folder, '--cc', '8.6', '--platform', 'linux-x86_64', ...more]);

test('a file that PowerShell saved reads as any other, and no password is shown', async () => {
  const text = '\ufeff-i https://me:secret@example.test/simple\r\ntorch==2.4.1\r\nflash-attn\r\n';
  const folder = await projectWith({ 'requirements.txt': Buffer.from(text, 'utf16le') });
  const output = await outputOf(advise(folder, '--json'));
  expect(JSON.parse(output)).toMatchObject({
    ok: true,
    cuda: '12.4.1',
    frameworks: [{ id: 'pytorch', packages: ['torch==2.4.1'] }],
    addOns: [{ id: 'flash-attn' }],
    project: { files: ['requirements.txt'], needsGpu: true, needsNvcc: true, python: null },
  });
  expect(output).not.toContain('secret');
});

test('setup.py is not run, nothing is written, and the text ends with the next command', async () => {
  const script =
    'import setuptools\nopen(__file__ + ".ran", "w")\nsetuptools.setup(install_requires=["timm"])';
  const folder = await projectWith({ 'setup.py': script });
  const output = await outputOf(advise(folder));
  expect(output).toContain('PyTorch');
  expect(output.trim().split('\n').at(-1)).toMatch(/^ {2}gpuwright setup .*我的 project-/);
  expect(await readdir(folder)).toEqual(['setup.py']);
});

test('bad input is wrong usage, and is named with its line', async () => {
  const broken = await advise(await projectWith({ 'requirements.txt': 'rich\ntorch=2.4' }));
  expect(broken).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('requirements.txt:2'),
  });
  const empty = await advise(await projectWith({}), '--lang', 'zh-CN');
  expect(empty).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('没有依赖文件') });
  expect((await advise(join(root, 'gone'))).exitCode).toBe(2);
});

test('a goal that we only advise on says so', async () => {
  const output = await outputOf(home.cli(['advise', '--for', 'ollama', '--cc', '8.6']));
  expect(output).toContain('Get Ollama from ollama.com');
  expect(output).not.toContain('Recommended');
});
