import { expect, test } from 'vitest';
import { adviceOn } from './test-project';

const TOP = { 'CMakeLists.txt': 'project(demo CXX CUDA)\nadd_subdirectory(${backend})' };

test.for([
  ['llama.cpp/src/cuda/CMakeLists.txt', 'target_link_libraries(a CUDA::cublas_static)', true],
  ['cmake/gpu.cmake', 'list(APPEND LIBS ${CUDA_curand_static_LIBRARY})', true],
  ['Makefile', 'LIBS = -lcufft_static -lculibos', true],
  ['setup.py', 'CUDAExtension(libraries=["nvrtc_static"])', true],
  ['gpu/CMakeLists.txt', 'target_link_libraries(a CUDA::cudart_static CUDA::cublas)', false],
  ['.venv/share/Caffe2/cuda.cmake', 'CUDA::cublas_static', false],
  ['README.md', '-lcublas_static', false],
] as const)('%s with %j links a large static library: %s', async ([path, text, links]) => {
  expect((await adviceOn({ ...TOP, [path]: text })).project?.mayLinkStatically).toBe(links);
});
