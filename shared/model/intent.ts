import * as z from 'zod';
import { platformIdSchema, scopeSchema } from './basics';
import { environmentEditsSchema } from './environment-edits';

export const presetSchema = z.enum(['compiler', 'recommended', 'everything']);
export type Preset = z.infer<typeof presetSchema>;

/** Versions, paths and names are as the user typed them; the engine cleans them. */
export const installIntentSchema = z.object({
  kind: z.literal('install'),
  /** Absent: the advisor's choice among the source's releases. */
  cuda: z.string().optional(),
  /** A version, the user's own archive, `none`, or `auto`. Absent: `auto`, but for a bare compiler. */
  cudnn: z.string().optional(),
  /** Frameworks to run, as `NAME` or `NAME@VERSION`. */
  goals: z.array(z.string()).optional(),
  preset: presetSchema.optional(),
  components: z.array(z.string()).optional(),
  /** Whether the large static libraries come too. Absent: as installed, and else they do. */
  staticLibraries: z.boolean().optional(),
  /** With no version or folder named: adds to the toolkit of ours in use, if there is one. */
  isAddition: z.boolean().optional(),
  scope: scopeSchema.optional(),
  prefix: z.string().optional(),
  /** In place of `prefix`: where the toolkit's own folder goes, named for whichever version it is. */
  parentFolder: z.string().optional(),
  source: z.string().optional(),
  /** Plans for a blank machine of this platform when it is not ours; such a plan cannot run. */
  platform: platformIdSchema.optional(),
  /** Ids of environment items in search order; see `Plan.environment`. */
  environmentItems: z.array(z.string()).optional(),
  /** In place of `environmentItems`: only what the user changed, so that it outlasts other choices. */
  environmentEdits: environmentEditsSchema.optional(),
  /** Some choices were made for another version. One that no longer applies is a warning, not an error. */
  isCarriedOver: z.boolean().optional(),
  /** Folders of the Visual Studio instances to integrate with. Absent: each that fits. */
  visualStudios: z.array(z.string()).optional(),
  /** Whether to install an accepted host compiler where there is none. */
  installCompiler: z.boolean().optional(),
  /** The C++ compiler that nvcc is to use: a path, or a name on PATH. */
  hostCompiler: z.string().optional(),
  /** Adds the toolkit beside the default one, which stays. */
  noDefault: z.boolean().optional(),
  /** Whether to move the leftovers of a removed toolkit out of the way. */
  moveLeftovers: z.boolean().optional(),
  /** Installs even what cannot run on this GPU or driver. */
  force: z.boolean().optional(),
  method: z.enum(['archives', 'apt']).optional(),
  /** NVIDIA's own .exe or .run, to run in place of the archives. */
  installer: z.string().optional(),
  /** A lock file to reproduce. */
  lock: z.string().optional(),
});
export type InstallIntent = z.infer<typeof installIntentSchema>;

export const setupIntentSchema = z.object({
  kind: z.literal('setup'),
  /** A project. With goals it may hold none, and is only where a new environment goes. */
  folder: z.string().optional(),
  goals: z.array(z.string()).optional(),
  /** The environment to use, or the interpreter to make one from. */
  python: z.string().optional(),
  /** An address or a mirror's name, in place of PyPI. */
  packageIndex: z.string().optional(),
  /** The same, in place of PyTorch's own index. */
  frameworkIndex: z.string().optional(),
  cuda: z.string().optional(),
  scope: scopeSchema.optional(),
  source: z.string().optional(),
  force: z.boolean().optional(),
});
export type SetupIntent = z.infer<typeof setupIntentSchema>;

export const tweakSchema = z.enum(['power-plan', 'tdr-delay', 'persistence']);
export type Tweak = z.infer<typeof tweakSchema>;

/** What the user wants done. Each kind has one planner. */
export const intentSchema = z.discriminatedUnion('kind', [
  installIntentSchema,
  setupIntentSchema,
  z.object({
    kind: z.literal('cudnn'),
    cudnn: z.string().optional(),
    staticLibraries: z.boolean().optional(),
    prefix: z.string().optional(),
    /** Without a folder, these choose among the toolkits. */
    cuda: z.string().optional(),
    scope: scopeSchema.optional(),
    source: z.string().optional(),
  }),
  /** `toolkit` is a version or a folder. */
  z.object({
    kind: z.literal('uninstall'),
    toolkit: z.string(),
    scope: scopeSchema.optional(),
    /** Components, or `cudnn`, to remove from a toolkit that stays. */
    only: z.union([z.literal('cudnn'), z.array(z.string()).min(1)]).optional(),
  }),
  z.object({
    kind: z.literal('use'),
    toolkit: z.string(),
    scope: scopeSchema.optional(),
    /** For the current folder alone. */
    here: z.boolean().optional(),
    /** For this Python environment alone. The toolkit `none` ends that. */
    python: z.string().optional(),
  }),
  z.object({
    kind: z.literal('undo'),
    source: z.string().optional(),
    /** Leaves the change as it is, so that the next undo reaches the one before. */
    skip: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('recover'), action: z.enum(['finish', 'roll-back']) }),
  z.object({
    kind: z.literal('repair'),
    deep: z.boolean().optional(),
    source: z.string().optional(),
    /** Repair keys of the findings that the user unticked. */
    skip: z.array(z.string()).optional(),
    /** Consent to comment out the user's own shell lines, where outranking them is not enough. */
    commentOut: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('driver'), cuda: z.string().optional() }),
  z.object({ kind: z.literal('docker'), source: z.string().optional() }),
  z.object({ kind: z.literal('tune'), tweaks: z.array(tweakSchema), off: z.boolean().optional() }),
]);
export type Intent = z.infer<typeof intentSchema>;
export type IntentOf<Kind extends Intent['kind']> = Extract<Intent, { kind: Kind }>;
