import * as z from 'zod';
import { Failure } from '../failure';
import { catalogMessages as messages } from '../messages/catalog';
import { archiveSchema, type Archive } from '../model/archive';
import type { PlatformId } from '../model/basics';
import type { Component, CudaRelease, CudnnRelease } from '../model/catalog';
import type { Licence } from '../model/plan';
import type { TextValue } from '../text';
import { factsOfComponent, knownComponents, type ComponentFacts } from './components';
import { sizeOnDisk } from './size-on-disk';

export type Product = 'cuda' | 'cudnn';

export interface ManifestRequest {
  text: string;
  /** Where the text came from, for messages. */
  address: string;
  version: string;
  platform: PlatformId;
}

export const CUDA_LICENCE: Licence = {
  name: 'CUDA Toolkit',
  url: 'https://docs.nvidia.com/cuda/eula/index.html',
};
export const CUDNN_LICENCE: Licence = {
  name: 'cuDNN',
  url: 'https://docs.nvidia.com/deeplearning/cudnn/latest/reference/eula.html',
};

const entrySchema = z.looseObject({
  name: z.string().optional(),
  version: z.string(),
  license: z.string().optional(),
});
type Entry = z.infer<typeof entrySchema>;

const fileSchema = z.object({
  relative_path: z.string().regex(/\.(tar\.xz|zip)$/),
  sha256: z.string().toLowerCase(),
  size: z.coerce.number(),
});

export function redistFolder(product: Product): string {
  return `${product}/redist`;
}

export function manifestPath(product: Product, version: string): string {
  return `${redistFolder(product)}/redistrib_${version}.json`;
}

/** The release that a file name stands for, if it is a manifest's. */
export function versionOfManifest(name: string): string | null {
  return /^redistrib_(\d+(?:\.\d+)+)\.json$/.exec(name)?.[1] ?? null;
}

export function namesCompiler(manifest: string): boolean {
  return manifest.includes('"cuda_nvcc"');
}

function badManifest(address: string, detail: TextValue): Failure {
  return new Failure('bad-manifest', messages.badManifest({ address, detail }));
}

function parseObject({ text, address }: ManifestRequest): Record<string, unknown> {
  const json = text.trim();
  if (json.startsWith('<')) throw new Failure('login-page', messages.webPage({ address }));
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(json));
  } catch {
    throw badManifest(address, messages.notJson());
  }
}

function checked<T>(schema: z.ZodType<T>, value: unknown, name: string, address: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw badManifest(address, [name, ...(parsed.error.issues[0]?.path ?? [])].join('.'));
}

function archiveOf(name: string, entry: Entry, file: unknown, address: string): Archive {
  const { relative_path: path, sha256, size } = checked(fileSchema, file, name, address);
  const archive = {
    component: name,
    title: entry.name ?? name,
    version: entry.version,
    sha256,
    size,
    format: path.endsWith('.zip') ? 'zip' : 'tar.xz',
    location: { path: `${redistFolder(name === 'cudnn' ? 'cudnn' : 'cuda')}/${path}` },
  };
  return checked(archiveSchema, archive, name, address);
}

/** A part that a later release adds is offered, if its name and licence say that it is no driver. */
function factsOfNewComponent(name: string, value: unknown): ComponentFacts | null {
  const isToolkitPart =
    /^(cuda_|libcu|libnv)/.test(name) &&
    !/compat|driver|nvidia/.test(name) &&
    entrySchema.safeParse(value).data?.license === CUDA_LICENCE.name;
  if (!isToolkitPart) return null;
  const group = name.startsWith('lib') ? 'libraries' : 'tools';
  return { group, preset: 'recommended', needs: [], purpose: messages.newComponent() };
}

export function parseCudaManifest(request: ManifestRequest): CudaRelease {
  const { version, platform, address } = request;
  const manifest = parseObject(request);
  const components: Component[] = [];
  for (const name of new Set([...knownComponents, ...Object.keys(manifest)])) {
    const facts = factsOfComponent(name) ?? factsOfNewComponent(name, manifest[name]);
    if (!facts || manifest[name] === undefined) continue;
    const entry = checked(entrySchema, manifest[name], name, address);
    if (entry[platform] === undefined) continue;
    const licence = { ...CUDA_LICENCE, name: entry.license ?? CUDA_LICENCE.name };
    const archive = archiveOf(name, entry, entry[platform], address);
    components.push({ ...facts, licence, archive, bytesOnDisk: sizeOnDisk(archive) });
  }
  const present = new Set(components.map(({ archive }) => archive.component));
  for (const component of components) {
    component.needs = component.needs.filter((name) => present.has(name));
  }
  return { version, platform, components };
}

/** Null where the release has no build for this platform and CUDA major. */
export function parseCudnnManifest(
  request: ManifestRequest,
  cudaMajor: number,
): CudnnRelease | null {
  const { version, platform, address } = request;
  const entry = checked(entrySchema, parseObject(request).cudnn, 'cudnn', address);
  const variants = checked(z.looseObject({}).optional(), entry[platform], 'cudnn', address);
  const file = variants?.[`cuda${cudaMajor}`];
  if (file === undefined) return null;
  const archive = archiveOf('cudnn', { ...entry, name: 'cuDNN' }, file, address);
  return { version, archive, licence: CUDNN_LICENCE };
}
