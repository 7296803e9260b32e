import { homeMessages } from '../../messages/homes';
import { planMessages as messages } from '../../messages/plan';
import type { Scope } from '../../model/basics';
import type { Finding } from '../../model/finding';
import type { Snapshot, Toolkit } from '../../model/snapshot';
import { systems } from '../../os';
import type { Text } from '../../text';
import { lineOf, matchesVersion } from '../../version';

export type FolderContents =
  'nothing' | 'ours' | 'toolkit' | 'leftovers' | 'unrecorded' | 'other-files';

/** The folder that an install is to go into, as it is now. */
export interface Destination {
  prefix: string;
  scope: Scope;
  contents: FolderContents;
  /** What stands where a folder above it would have to be. */
  blockedBy?: string | undefined;
  /** Whether this scope may write there. */
  isWritable: boolean;
  /** The toolkit of ours that it holds. */
  installed: Toolkit | null;
  /** That toolkit's components which have lost files. */
  incomplete: string[];
}

const TOOLKIT_FOLDER_NAME = /[\\/](cuda([-_ ]?v?\d[\d.]*)?|v\d+\.\d+)$/i;
const CUDA_FILE_NAME =
  /^(lib)?(cu(da|dnn|blas|fft|rand|solver|sparse|pti|file)|nv(cc|rtc|vm|jpeg|jit|tx)|npp|device\.)|^version\.(json|txt)$|\.cuh$/i;

const TOOLKIT_PART =
  /^(bin|include|lib(64|nvvp)?|extras|nvvm|nvml|targets|share|src|docs?|tools|gds.*|samples|licen[sc]es?|compat|compute-sanitizer|nsight.*|eula\.txt|readme|\.gpuwright)$/i;

/** Tells the remains of a toolkit from someone's own folder, by its entries and a sample of its files. */
export function classifyFiles(
  prefix: string,
  entries: string[],
  fileNames: string[],
): 'leftovers' | 'other-files' {
  const isLaidOut = entries.every((name) => TOOLKIT_PART.test(name) || CUDA_FILE_NAME.test(name));
  const cudaFiles = fileNames.filter((name) => CUDA_FILE_NAME.test(name)).length;
  const isCudas = TOOLKIT_FOLDER_NAME.test(prefix) || cudaFiles * 2 > fileNames.length;
  return isLaidOut && isCudas ? 'leftovers' : 'other-files';
}

/** Whether a folder is called `cuda-12.1` or the like, and this CUDA is not that one. */
export function namesOtherVersion(folder: string, cuda: string): boolean {
  const named = /\d[\d.]*$/.exec(TOOLKIT_FOLDER_NAME.exec(folder)?.[0] ?? '')?.[0];
  return named !== undefined && !matchesVersion(lineOf(cuda), named.split('.', 2).join('.'));
}

/**
 * A folder that was picked for a toolkit, such as a drive, is where the toolkit's own folder goes.
 * One that is named for a version is that version's own, and another version goes beside it.
 */
export function prefixIn({ platform }: Snapshot, picked: string, cuda: string): string {
  const isOwnFolder = TOOLKIT_FOLDER_NAME.test(picked) && /\d$/.test(picked);
  if (!isOwnFolder) return systems[platform].join(picked, `cuda-${lineOf(cuda)}`);
  return namesOtherVersion(picked, cuda) ? picked.replace(/\d[\d.]*$/, lineOf(cuda)) : picked;
}

/** What may be moved aside: leftovers, or a toolkit of ours whose receipt is damaged. */
export function isInTheWay(contents: FolderContents): boolean {
  return contents === 'leftovers' || contents === 'unrecorded';
}

function error(id: Finding['id'], message: Text, fix: Text): Finding[] {
  return [{ id, severity: 'error', message, fix }];
}

export function judgeDestination(
  destination: Destination,
  wish: { cuda: string; moveLeftovers: boolean; suggestion: string },
): Finding[] {
  const { prefix, scope, contents, installed } = destination;
  if (installed && installed.scope !== scope) {
    const message = messages.otherScope({ prefix, scope: messages[installed.scope]() });
    return error(
      'prefix-occupied',
      message,
      messages.otherScopeFix({ who: messages[installed.scope](), scope: installed.scope }),
    );
  }
  if (installed && lineOf(installed.version) !== lineOf(wish.cuda)) {
    const message = messages.otherVersion({ prefix, cuda: installed.version });
    return error('prefix-occupied', message, messages.otherVersionFix());
  }
  if (contents === 'toolkit') {
    return error('prefix-occupied', messages.otherToolkit({ prefix }), messages.otherToolkitFix());
  }
  if (contents === 'other-files') {
    return error('prefix-occupied', messages.otherFiles({ prefix }), messages.otherFilesFix(wish));
  }
  if (destination.blockedBy !== undefined) {
    const message = homeMessages.underAFile({ prefix, path: destination.blockedBy });
    return error('prefix-unusable', message, homeMessages.chooseAnother());
  }
  if (!destination.isWritable) {
    return scope === 'user'
      ? error('prefix-unusable', messages.notWritable({ prefix }), messages.notWritableFix())
      : error(
          'prefix-unusable',
          messages.notAdministrators({ prefix }),
          messages.notAdministratorsFix(),
        );
  }
  if (!isInTheWay(contents) || wish.moveLeftovers) return [];
  const describe = contents === 'leftovers' ? messages.leftovers : messages.unrecorded;
  return error('leftovers', describe({ prefix }), messages.leftoversFix());
}
