// The large static libraries: each has a shared twin, which is what nearly every build links.
import type { Archive } from '../model/archive';
import { componentWith } from './component-files';

/**
 * Not the compiler's parts: nvcc and CMake link cudart_static and cudadevrt unasked, FindCUDAToolkit
 * adds culibos to the shared cuBLAS, and nvptxcompiler_static has no shared twin.
 */
const HOLDERS =
  /^(cudnn|cuda_(nvrtc|cupti)|lib(cublas|cufft|cufile|curand|cusolver|cusparse|npp|nvfatbin|nvjitlink|nvjpeg))$/;
/** Every toolkit has it and it is small, so it carries the choice for what is added later. */
const KEEPER = 'cuda_cudart';
/** Any other .lib is the import library of a DLL. */
const STATIC_FILE = /_static[\w.]*\.(a|lib)$/i;

type Choice = Pick<Archive, 'component' | 'withoutStaticLibraries'>;

export function holdsStaticLibraries(component: string): boolean {
  return HOLDERS.test(component);
}

export function isLeftOut({ component, withoutStaticLibraries }: Choice, entry: string): boolean {
  return withoutStaticLibraries === true && HOLDERS.test(component) && STATIC_FILE.test(entry);
}

/** The component whose static libraries bring `-lcublas_static` or `CUDA::cufft_static`. */
export function componentWithStatic(name: string): string | undefined {
  const component = /_static/i.test(name) ? componentWith(name) : undefined;
  return component && HOLDERS.test(component) ? component : undefined;
}

/** Whether a component is, or would be added, without them among these archives. */
export function goesWithoutStatic(archives: readonly Choice[], component = KEEPER): boolean {
  const named = (name: string): Choice | undefined => archives.find((it) => it.component === name);
  return (named(component) ?? named(KEEPER))?.withoutStaticLibraries === true;
}

/** The archive as it is to be placed: as `wanted` says, or else as the `earlier` ones were. */
export function withStaticChoice(
  archive: Archive,
  wanted: boolean | undefined,
  earlier: readonly Choice[],
): Archive {
  const { component } = archive;
  const isWithout = wanted === undefined ? goesWithoutStatic(earlier, component) : !wanted;
  const placed = { ...archive };
  delete placed.withoutStaticLibraries;
  const isConcerned = component === KEEPER || HOLDERS.test(component);
  return isWithout && isConcerned ? { ...placed, withoutStaticLibraries: true } : placed;
}

/** The same bytes, of which the same files are taken. */
export function isSamePlacement(left: Archive, right: Archive): boolean {
  return (
    left.sha256 === right.sha256 && left.withoutStaticLibraries === right.withoutStaticLibraries
  );
}
