import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';

/** PyPI and PyTorch's index in a folder, with PyTorch 2.4.1 and 2.5.1 for the CPU and CUDA 12.4. */
export async function makeIndex(folder: string, ...another: [release: string, cuda: string] | []) {
  await execa('python3', ['-B', join(import.meta.dirname, 'make-index.py'), folder, ...another]);
  const address = pathToFileURL(folder).href;
  return { folder, packageIndex: `${address}/simple`, frameworkIndex: `${address}/whl` };
}
