import type { Particulars } from '../model/explanation';
import type { Scene } from './cause';
import { plainLine, type Match } from './log';
import { buildTargetIn, packageIn } from './package-in-text';
import { pythonIn } from './python-in-text';

/** A traceback or a build's output can be long, and what it names comes before the error. */
const BEFORE = 8000;
const NEAR = 1500;

const LIBRARY =
  /\b(?:lib)?(?:cu(?:da|dnn|blas|fft|rand|solver|sparse|pti|tensor|file)|nv|nccl|npp|bitsandbytes_)[\w-]{0,40}\.(?:so(?:\.\d{1,3}){0,3}|dll|lib)\b/i;
/** A loader names the library that it opened first, and then the one that it missed. */
const MISSED = new RegExp(
  `${LIBRARY.source}(?=["']?:? (?:cannot open|not found|which is missing))`,
  'i',
);
const LINKED =
  /(?<=[\s'"])-l(?:cu|nv|nccl|npp)[\w-]{0,30}|\bCUDA::\w{1,30}|\blib(?:cu|nv|npp)[\w-]{0,30}_static\w{0,12}\.a(?=['"’:])/i;
const HEADER =
  /\b(?:(?:cu|nv|nccl|npp|python|pyconfig)\w{0,30}\.h\b(?![:(]\d)|(?:thrust|cub|crt|nv|cuda\/std)\/[\w./]{1,40})/i;
const VERSION = String.raw`(\d{1,2}\.\d)`;
const WANTED_CUDA = [
  String.raw`torch (?:was compiled with |binaries were compiled with cuda |has cuda version[ =]|\()${VERSION}`,
  String.raw`torch was (?:built|compiled) (?:for|with) (?:cuda )?${VERSION}`,
  String.raw`cuda ?>= ?${VERSION}`,
  String.raw`cuda ${VERSION} (?:or|and) (?:higher|newer|later|above)`,
  String.raw`cuda ${VERSION}\.(?:props|targets)`,
].map((source) => new RegExp(source));
const FOUND_CUDA = new RegExp(
  String.raw`(?:(?:detected|installed) cuda version \(?|nvcc is |cuda compilation tools, release |cuda compiler identification is nvidia |/cuda-|\\cuda\\+v)${VERSION}`,
);
/** These are numbered apart from the toolkit: cuFFT 11 comes with CUDA 12. */
const MAJOR_OFFSETS: Record<string, number> = { cufft: 1, cusolver: 1 };

function cudaOfLibrary(library: string): string | undefined {
  const [, name = '', number] =
    /(cudart|cublas|nvrtc|nvjitlink|cupti|cufft|cusolver|cusparse(?!lt))[a-z-]*(?:(?:64)?_|\.so\.)(1\d|[89])/.exec(
      library,
    ) ?? [];
  // These two are loaded by a name with the minor release in it.
  const built = /(?:bitsandbytes_cuda|nvrtc-builtins(?:64_|\.so\.))(1\d)\.?(\d)/.exec(library);
  if (built) return `${built[1]}.${built[2]}`;
  return number && String(Number(number) + (MAJOR_OFFSETS[name] ?? 0));
}

function cudnnIn(line: string, library: string): string | undefined {
  const asked = /cudnn/.test(line)
    ? /(?:requires?|compiled (?:with|against):?) (?:cudnn |\()?([789])[.,]/.exec(line)
    : null;
  return (/cudnn[a-z_]*(?:64_|\.so\.)([789])/.exec(library) ?? asked)?.[1];
}

function capabilityIn(line: string, text: string): string | undefined {
  const named =
    /(?:sm|compute)[_ ]?(\d\d?)(\d)(?!\d)/.exec(line) ??
    /capability:? \(?(?:sm_)?(\d\d?)(?:\.|, |)(\d)(?!\d)/.exec(line) ??
    /(?:with cuda capability sm_|of cuda capability |gpu has capability \(|compute capability:? )(\d\d?)(?:\.|, |)(\d)(?!\d)/.exec(
      text,
    );
  if (named) return `${named[1]}.${named[2]}`;
  if (/rtx ?50[5-9]0|rtx pro \d+ blackwell/.test(text)) return '12.0';
  return /gtx ?10[5-8]0|tesla p40?\b/.test(text) ? '6.1' : undefined;
}

function driverCudaIn(text: string): string | undefined {
  const old = /too old \(found version (\d{1,2})0(\d)0\)/.exec(text);
  if (old) return `${old[1]}.${old[2]}`;
  return /(?:driver version: [\d.]+ cuda|cuda umd) version: (\d\d\.\d)/.exec(text)?.[1];
}

function torchIn(text: string): Pick<Scene, 'torch' | 'torchCuda'> {
  const own = [...text.matchAll(/(?<![\d.])([12]\.\d\d?\.\d)(?:\.dev\d{8})?\+cu(1\d)(\d)/g)];
  // xformers names the release that it was built for, and then "you have".
  const [, torch, major, minor] = own.at(-1) ?? [];
  if (torch) return { torch, torchCuda: `${major}.${minor}` };
  return {
    torch: /\b(?:py)?torch(?:==|-|:? |\.__version__ = | version:? )([12]\.\d\d?\.\d)/.exec(
      text,
    )?.[1],
  };
}

/** Reads what a text tells about each of its errors. `plain` is the part that the patterns saw. */
export function sceneReader(
  whole: string,
  plain: string,
  here: Scene['system'],
): (match: Match) => Scene {
  const text = plain.toLowerCase();
  const common = {
    text,
    ...torchIn(text),
    driverCuda: driverCudaIn(text),
    buildTarget: buildTargetIn(plain),
  };
  const passage = (start: number, end: number): string =>
    whole
      .slice(Math.max(0, start), end)
      .split(/[\r\n]+/)
      .map(plainLine)
      .join('\n');
  return ({ offset, excerpt, line }) => {
    const before = passage(offset - BEFORE, offset);
    const near = `${before.slice(-NEAR)}${line}\n${passage(offset, offset + NEAR)}`.toLowerCase();
    const inLine = (pattern: RegExp): string | undefined =>
      (pattern.exec(excerpt) ?? pattern.exec(line))?.[0];
    const library = inLine(MISSED) ?? inLine(LINKED) ?? inLine(LIBRARY);
    const lower = library?.toLowerCase() ?? '';
    const wanted = WANTED_CUDA.map((pattern) => pattern.exec(near.replaceAll('\n', ' '))?.[1]).find(
      Boolean,
    );
    return {
      ...common,
      ...pythonIn(`${before}\n${excerpt}`, plain, here),
      line,
      near,
      package: packageIn(line, before.toLowerCase(), text),
      library,
      header: inLine(HEADER),
      cuda: cudaOfLibrary(lower) ?? wanted,
      foundCuda: (FOUND_CUDA.exec(line) ?? FOUND_CUDA.exec(text))?.[1] ?? common.driverCuda,
      cudnn: cudnnIn(line, lower),
      capability: capabilityIn(line, text),
    };
  };
}

const PUBLIC = [
  'environment',
  'package',
  'library',
  'header',
  'cuda',
  'foundCuda',
  'cudnn',
  'capability',
  'python',
  'system',
] as const;

export function particularsOf(scene: Scene): Particulars {
  return Object.fromEntries(PUBLIC.flatMap((key) => (scene[key] ? [[key, scene[key]]] : [])));
}
