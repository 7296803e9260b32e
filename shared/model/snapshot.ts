import * as z from 'zod';
import { textSchema } from '../text';
import { archiveSchema } from './archive';
import { platformIdSchema, scopeSchema } from './basics';
import { linuxFactsSchema } from './linux-facts';
import { loadingFactsSchema } from './loading';
import { environmentChoiceSchema } from './receipt';
import { windowsFactsSchema } from './windows-facts';

export const gpuSchema = z.object({
  name: z.string(),
  computeCapability: z.string().nullable(),
  memoryBytes: z.number().nullable(),
  pciBusId: z.string().nullable(),
  uuid: z.string().nullable(),
});
export type Gpu = z.infer<typeof gpuSchema>;

export const driverSchema = z.object({
  status: z.enum(['ok', 'absent', 'not-loaded', 'mismatch', 'no-devices', 'blocked', 'unknown']),
  version: z.string().nullable(),
  /** The newest CUDA that it runs in full: nvidia-smi's "CUDA Version". */
  cuda: z.string().nullable(),
});
export type Driver = z.infer<typeof driverSchema>;

export const hostCompilerSchema = z.object({
  kind: z.enum(['gcc', 'msvc']),
  /** `12.2.0`, or an MSVC toolset such as `14.39.33519`. */
  version: z.string(),
  /** The absolute path of g++ or cl.exe. */
  path: z.string(),
  /** Whether nvcc takes this one unless told otherwise. */
  isDefault: z.boolean(),
});
export type HostCompiler = z.infer<typeof hostCompilerSchema>;

export const toolkitSchema = z.object({
  prefix: z.string(),
  /** The release where known (`12.4.1`), else its line (`12.4`). */
  version: z.string(),
  origin: z.enum(['gpuwright', 'nvidia-installer', 'apt', 'runfile', 'conda', 'pip', 'other']),
  /** The scope that can change its files. */
  scope: scopeSchema,
  /** The cuDNN that goes with it: in its folder, else the system's for its CUDA major. */
  cudnn: z.string().nullable(),
  /** Whether a new terminal's nvcc is this one's. */
  isActive: z.boolean(),
  /** Of a toolkit that root or all users may take up: a part that an ordinary user can change. */
  changeablePart: z.string().optional(),
  /** Our receipt, without its lists of files. */
  receipt: z
    .object({
      ownsToolkit: z.boolean(),
      source: z.string(),
      environment: environmentChoiceSchema,
      archives: z.array(archiveSchema),
      /** The sizes of the files that it lists, added up. */
      bytes: z.number().optional(),
    })
    .nullable(),
});
export type Toolkit = z.infer<typeof toolkitSchema>;

export const foldersSchema = z.object({
  home: z.string(),
  cache: z.string(),
  /** Where receipts and journals are kept. */
  stores: z.record(scopeSchema, z.string()),
  /** The parent of the default toolkit folders. */
  toolkits: z.record(scopeSchema, z.string()),
});
export type Folders = z.infer<typeof foldersSchema>;

export const systemSchema = z.object({
  /** `ubuntu`, `debian`, `windows`… */
  id: z.string(),
  /** `Ubuntu 24.04.1 LTS`, `Windows 11`. */
  name: z.string(),
  /** `24.04`, or Windows' build number. */
  version: z.string(),
  isWsl: z.boolean(),
  glibc: z.string().nullable(),
});
export type System = z.infer<typeof systemSchema>;

export const snapshotSchema = z.object({
  platform: platformIdSchema,
  system: systemSchema,
  isAdministrator: z.boolean(),
  /** The command was given as root, though we may now act for the user who called sudo. */
  isRootsCommand: z.literal(true).optional(),
  folders: foldersSchema,
  gpus: z.array(gpuSchema),
  driver: driverSchema,
  compilers: z.array(hostCompilerSchema),
  toolkits: z.array(toolkitSchema),
  /** What a new terminal gets, of the variables that bear on CUDA. Names are in upper case. */
  environment: z.record(z.string(), z.string()),
  /** The entries of its PATH and LD_LIBRARY_PATH that name no existing folder. */
  deadEntries: z.array(z.string()).optional(),
  /** The claims under which we hold settings: see `set` and `release` in steps.ts. */
  claims: z.record(scopeSchema, z.array(z.string())),
  /** Free bytes at the default toolkit folders. */
  freeBytes: z.record(scopeSchema, z.number().nullable()),
  loading: loadingFactsSchema.optional(),
  linux: linuxFactsSchema.optional(),
  windows: windowsFactsSchema.optional(),
  /** Probes that failed or ran out of time; their part is empty. `code` is the Failure's. */
  unanswered: z.array(z.object({ probe: z.string(), code: z.string(), reason: textSchema })),
});
export type Snapshot = z.infer<typeof snapshotSchema>;
