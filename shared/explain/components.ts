import { knownComponents } from '../catalog/components';
import { componentWithStatic } from '../catalog/static-libraries';
import { componentName } from '../component-name';
import { partMessages } from '../messages/parts';
import { fixMessages as messages } from '../messages/explain-fixes';
import type { InstallIntent } from '../model/intent';
import { change, program, type Remedy } from '../model/remedy';
import { majorOf } from '../version';
import type { Advice, Scene } from './cause';
import { exposeFolders, offer, pip, wheelMajor } from './remedies';

const OTHER_NAMES: Record<string, string> = { nvtoolsext: 'cuda_nvtx', nvml: 'cuda_nvml_dev' };

/** The optional part of the toolkit that holds a header or a library. */
export function componentOf(file: string): string | undefined {
  const name = file.toLowerCase().replace(/^(?:lib|-l|cuda::)/, '');
  if (name.startsWith('cuda_profiler')) return 'cuda_profiler_api';
  const other = Object.entries(OTHER_NAMES).find(([start]) => name.startsWith(start))?.[1];
  const holds = (component: string): boolean =>
    !/cudart|nvcc|crt|cccl/.test(component) &&
    name.startsWith(component.replace(/^lib|^cuda_/, ''));
  return other ?? knownComponents.find(holds);
}

/** They come back for the whole toolkit, with this component if that is missing too. */
export function bringingStatic(component: string, where: Partial<InstallIntent> = {}): Remedy {
  const named = component === 'cudnn' ? {} : { components: [component] };
  return change({ kind: 'install', ...where, ...named, staticLibraries: true, isAddition: true });
}

export function addStaticLibraries(file: string): Advice | undefined {
  const holder = componentWithStatic(file);
  if (!holder) return undefined;
  const message = partMessages.staticMayLack({ file, component: componentName(holder) });
  return offer(message, bringingStatic(holder));
}

export function addComponent(file: string): Advice | undefined {
  if (/cudnn/i.test(file)) return offer(messages.addCudnn({ file }), change({ kind: 'cudnn' }));
  const component = componentOf(file);
  if (!component) return undefined;
  const intent = { kind: 'install' as const, components: [component], isAddition: true };
  return offer(messages.addComponent({ file, component }), change(intent));
}

/** For NVIDIA's libraries that are no part of the toolkit, so that no install of it supplies them. */
export function addSeparateLibrary(scene: Scene, file: string): Advice | undefined {
  const name = /nccl|cusparselt|nvshmem|cutensor/.exec(file.toLowerCase())?.[0];
  if (!name) return undefined;
  const wheel = `${name === 'cutensor' ? '' : 'nvidia-'}${name}-cu${wheelMajor(scene)}`;
  const isForBuild = !/\.(?:so|dll)/.test(file);
  if (
    name === 'nccl' &&
    (isForBuild || !(scene.packagesFolder ?? /importerror/.test(scene.line)))
  ) {
    return offer(
      messages.ncclPackages({ file, wheel }),
      program('sudo apt install libnccl2 libnccl-dev'),
    );
  }
  const folder = name === 'cutensor' ? 'cutensor/lib' : `nvidia/${name}/lib`;
  // PyTorch finds NVIDIA's wheels by itself.
  const path = scene.package === 'torch' ? [] : [exposeFolders(scene, folder)];
  const install = pip(scene, 'install --force-reinstall --no-deps', wheel);
  return offer(messages.separateWheel({ file, wheel }), install, ...path);
}

export function cudnnWheel(scene: Scene, cudnn: string): Advice {
  const wheel = `nvidia-cudnn-cu${majorOf(scene.torchCuda ?? '12')}==${cudnn}.*`;
  const path = exposeFolders(scene, 'nvidia/cudnn/lib', 'nvidia/cublas/lib');
  return offer(messages.cudnnWheel({ wheel }), pip(scene, 'install', wheel), path);
}
