import { expect, test } from 'vitest';
import { systems } from '../../os';
import { classifyFiles, prefixIn } from './destination';

test.for([
  ['/opt/cuda-12.4', ['include'], ['notes.h'], 'leftovers'],
  ['/opt/old', ['include', 'lib64'], ['cudnn.h', 'libcudnn.so.8'], 'leftovers'],
  ['/home/li/cuda', ['hw1.cu', 'thesis.tex'], ['hw1.cu', 'thesis.tex'], 'other-files'],
  ['D:\\CUDA', ['v12.4'], ['nvcc.exe', 'cudart64_12.dll'], 'other-files'],
  ['/home/li/.local', ['bin', 'share'], ['pip', 'history'], 'other-files'],
  ['/home/li/empty', ['bin'], [], 'other-files'],
] as const)('%s with %j', ([prefix, entries, files, kind]) => {
  expect(classifyFiles(prefix, [...entries], [...files])).toBe(kind);
});

const windows = systems['windows-x86_64'];

test.for([
  ['D:\\', 'D:\\cuda-12.4'],
  ['D:\\CUDA', 'D:\\CUDA\\cuda-12.4'],
  ['D:\\CUDA\\v12.4', 'D:\\CUDA\\v12.4'],
  ['D:\\CUDA\\v12.1', 'D:\\CUDA\\v12.4'],
])('picking %s means %s', ([picked, prefix]) => {
  expect(prefixIn(windows.blankSnapshot(), picked, '12.4.1')).toBe(prefix);
});

test('a project goes outside a Windows profile whose name nvcc cannot read', () => {
  expect(windows.projectFolder('C:\\Users\\li', 'hello')).toBe('C:\\Users\\li\\hello');
  expect(windows.projectFolder('C:\\Users\\小明', 'hello')).toBe('C:\\hello');
});
