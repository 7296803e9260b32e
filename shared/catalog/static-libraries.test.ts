import { expect, test } from 'vitest';
import { systems } from '../os';
import { componentWithStatic } from './static-libraries';

test.for([
  ['libcublas', 'lib/libcublasLt_static.a', false],
  ['libcufft', 'lib/libcufft_static_nocallback.a', false],
  ['libcusolver', 'lib/libmetis_static.a', false],
  ['cuda_nvrtc', 'lib/libnvrtc_static.alt.a', false],
  ['cudnn', 'lib/libcudnn_cnn_infer_static_v8.a', false],
  ['cuda_nvrtc', 'lib/x64/nvrtc-builtins_static.lib', false],
  ['libcublas', 'lib/x64/cublas.lib', true],
  ['libcurand', 'include/curand_static.h', true],
  ['cuda_cudart', 'lib/libcudart_static.a', true],
  ['cuda_cudart', 'lib/x64/cudart_static.lib', true],
  ['cuda_cudart', 'lib/libcudadevrt.a', true],
  ['cuda_culibos', 'lib/libculibos.a', true],
  ['cuda_nvcc', 'lib/libnvptxcompiler_static.a', true],
  ['libnvptxcompiler', 'lib/libnvptxcompiler_static.a', true],
] as const)('without static libraries, %s keeps %s: %s', ([component, entry, isKept]) => {
  const os = systems[entry.includes('x64') ? 'windows-x86_64' : 'linux-x86_64'];
  const archive = { component, version: '12.4' };
  const usual = os.placeEntry(archive, entry);
  expect(usual).not.toBeNull();
  const lean = os.placeEntry({ ...archive, withoutStaticLibraries: true }, entry);
  expect(lean).toBe(isKept ? usual : null);
});

test.for([
  ['-lcublas_static', 'libcublas'],
  ['CUDA::cublasLt_static', 'libcublas'],
  ['libcudnn_ops_infer_static.a', 'cudnn'],
  ['nvrtc_static.lib', 'cuda_nvrtc'],
  ['-lcublas', undefined],
  ['CUDA::cudart_static', undefined],
] as const)('%s is a static library of %s', ([name, component]) => {
  expect(componentWithStatic(name)).toBe(component);
});
