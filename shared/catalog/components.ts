import { componentPurposes as purposes, componentRisks as risks } from '../messages/components';
import type { Component, ComponentGroup } from '../model/catalog';
import type { Preset } from '../model/intent';

export type ComponentFacts = Omit<Component, 'archive' | 'licence' | 'bytesOnDisk'>;

type Row = [group: ComponentGroup, preset: Preset, ...needs: string[]];

/** The allow-list. A manifest also holds drivers and cluster software, which we never unpack. */
const rows: Record<keyof typeof purposes, Row> = {
  cuda_cudart: ['runtime', 'compiler', 'cuda_cccl', 'cccl'],
  cuda_nvrtc: ['runtime', 'recommended'],
  libnvjitlink: ['runtime', 'recommended'],
  libnvfatbin: ['runtime', 'recommended'],
  cuda_opencl: ['runtime', 'everything'],
  cuda_nvcc: ['tools', 'compiler', 'cuda_cudart', 'cuda_crt', 'libnvvm'],
  cuda_crt: ['tools', 'compiler'],
  libnvvm: ['tools', 'compiler'],
  cuda_cccl: ['tools', 'compiler'],
  cccl: ['tools', 'compiler'],
  libnvptxcompiler: ['tools', 'recommended'],
  cuda_culibos: ['tools', 'recommended'],
  cuda_profiler_api: ['tools', 'recommended'],
  cuda_nvtx: ['tools', 'recommended'],
  cuda_nvml_dev: ['tools', 'recommended'],
  cuda_cupti: ['tools', 'recommended'],
  cuda_cuobjdump: ['tools', 'recommended', 'cuda_nvdisasm'],
  cuda_nvdisasm: ['tools', 'recommended'],
  cuda_cuxxfilt: ['tools', 'recommended'],
  cuda_nvprune: ['tools', 'recommended'],
  cuda_sanitizer_api: ['tools', 'recommended'],
  cuda_memcheck: ['tools', 'recommended'],
  cuda_demo_suite: ['tools', 'recommended'],
  cuda_gdb: ['tools', 'everything', 'cuda_cuobjdump'],
  cuda_ctadvisor: ['tools', 'everything'],
  cuda_tileiras: ['tools', 'everything', 'libnvvm'],
  cuda_sandbox_dev: ['tools', 'everything'],
  libcublas: ['libraries', 'recommended', 'cuda_nvrtc'],
  libcufft: ['libraries', 'recommended'],
  libcurand: ['libraries', 'recommended'],
  libcusparse: ['libraries', 'recommended', 'libnvjitlink'],
  libcusolver: ['libraries', 'recommended', 'libcublas', 'libcusparse', 'libnvjitlink'],
  libnpp: ['libraries', 'recommended'],
  libnvjpeg: ['libraries', 'recommended'],
  libcufile: ['libraries', 'everything'],
  libcuobjclient: ['libraries', 'everything', 'libcufile'],
  nsight_compute: ['profilers', 'everything'],
  nsight_systems: ['profilers', 'everything'],
  nsight_nvtx: ['profilers', 'everything'],
  cuda_nvprof: ['profilers', 'everything', 'cuda_cupti'],
  cuda_nvvp: ['profilers', 'everything', 'cuda_nvprof'],
  cuda_nsight: ['profilers', 'everything'],
  visual_studio_integration: ['visual-studio', 'recommended', 'cuda_nvcc'],
  nsight_vse: ['visual-studio', 'everything'],
  cuda_documentation: ['documentation', 'everything'],
  libnvvm_samples: ['documentation', 'everything'],
};

/** cuDNN loads these late, so without them it starts and then fails in a convolution. */
export const CUDNN_NEEDS = ['libcublas', 'cuda_nvrtc'];

/** In the order that they are shown. */
export const knownComponents = Object.keys(rows);

export function factsOfComponent(name: string): ComponentFacts | null {
  if (!Object.hasOwn(rows, name)) return null;
  const known = name as keyof typeof rows;
  const [group, preset, ...needs] = rows[known];
  const risk = known in risks ? { risk: risks[known as keyof typeof risks]() } : {};
  return { group, preset, needs, purpose: purposes[known](), ...risk };
}
