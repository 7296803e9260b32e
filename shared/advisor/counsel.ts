import pLimit from 'p-limit';
import { emptySource } from '../catalog/versions';
import { filterAsync } from '../lists';
import type { Releases } from '../model/catalog';
import { advise, readCudnn, type Advice, type AdviceRequest } from './advise';

const MANIFESTS_AT_ONCE = 12;

/** What a source has for one way of installing. It is asked only for what the advice depends on. */
export interface Stock {
  /** The source as messages may name it. */
  name: string;
  /** `choose` says which CUDA would be taken, for a source that has to check it before offering it. */
  releases: (choose: (releases: Releases) => string) => Promise<Releases>;
  hasBuild: (cudnn: string, cuda: string) => Promise<boolean>;
}

export interface CounselRequest extends Omit<AdviceRequest, 'releases'> {
  /** A toolkit is to be installed, whether or not the goals need one. */
  isInstalling?: boolean | undefined;
  /** The user will pick from `cudnnChoices`, so each is checked, at the cost of its manifest. */
  listsCudnns?: boolean | undefined;
}

/** False where every goal's wheels bring their own CUDA, and no toolkit is asked for. */
export function needsSource(request: CounselRequest): boolean {
  return (
    request.isInstalling === true || request.cuda !== undefined || advise(request).needsToolkit
  );
}

/** The cuDNN releases with no build for the CUDA: all of them, or those before the first with one. */
async function lackingBuilds(
  { cuda, cudnnChoices }: Advice,
  stock: Stock,
  isExhaustive = false,
): Promise<string[]> {
  const lacks = async (cudnn: string): Promise<boolean> => !(await stock.hasBuild(cudnn, cuda));
  if (isExhaustive) {
    const limit = pLimit(MANIFESTS_AT_ONCE);
    return filterAsync(cudnnChoices, (cudnn) => limit(lacks, cudnn)).finally(limit.clearQueue);
  }
  const lacking: string[] = [];
  for (const cudnn of cudnnChoices) {
    if (!(await lacks(cudnn))) break;
    lacking.push(cudnn);
  }
  return lacking;
}

/** The advice for a machine and a wish: among what the source has, where something would come from it. */
export async function counsel(request: CounselRequest, stock?: Stock): Promise<Advice> {
  const { isInstalling: _forSource, listsCudnns, ...wish } = request;
  if (!stock || !needsSource(request)) return advise(wish);

  const releases = await stock.releases((listed) => advise({ ...wish, releases: listed }).cuda);
  if (releases.cuda.length === 0 && wish.cuda === undefined) throw emptySource('cuda', stock.name);
  const first = advise({ ...wish, releases });
  if (readCudnn(wish.cudnn) !== undefined) return first;

  // CUDA first, since it decides which of the source's cuDNN builds count.
  const lacking = await lackingBuilds(first, stock, listsCudnns);
  if (lacking.length === 0) return first;
  const cudnn = releases.cudnn.filter((version) => !lacking.includes(version));
  return advise({ ...wish, releases: { cuda: [first.cuda], cudnn } });
}
