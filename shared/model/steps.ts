import * as z from 'zod';
import { archiveSchema } from './archive';
import { relativePathSchema, runIdSchema, sha256Schema, versionSchema } from './basics';
import { machineStepSchemas } from './machine-steps';
import { pythonStepSchemas } from './python-setup';
import { environmentChoiceSchema } from './receipt';
import { settingSchema } from './settings';
import { stepBaseSchema } from './step-base';
import { windowsStepSchemas } from './windows-steps';

/** The closed set of things that a plan can do. */
export const stepSchema = z.discriminatedUnion('kind', [
  /** Unpacks archives into a toolkit's folder, and writes the receipt. */
  stepBaseSchema.extend({
    kind: z.literal('place-archives'),
    prefix: z.string(),
    cuda: versionSchema,
    ownsToolkit: z.boolean(),
    source: z.string(),
    environment: environmentChoiceSchema,
    licences: z.array(z.string()),
    /** Each replaces the component of its name. */
    archives: z.array(archiveSchema),
    /** The same in the new release: their files are checked, and they are fetched only to mend one. */
    kept: z.array(archiveSchema).optional(),
    /** Installed components that go, because a new release no longer has them. */
    drop: z.array(z.string()),
    /** Undoing an uninstall: the folder may still hold the files that the user had put there. */
    amongOthers: z.boolean().optional(),
    /** To free the disk: what leaves is deleted, if undo can unpack it again. */
    keepsNoBackups: z.boolean().optional(),
    /** For a repair: only these paths are replaced. */
    onlyPaths: z.array(relativePathSchema).optional(),
  }),
  /** Removes what the receipt lists, and restores what that displaced. */
  stepBaseSchema.extend({ kind: z.literal('remove-toolkit'), prefix: z.string() }),
  /** Renames a file or folder to `<path>.gpuwright-<run>`. */
  stepBaseSchema.extend({
    kind: z.literal('move-aside'),
    path: z.string(),
    /** A toolkit of ours that holds the path: it then goes among that toolkit's backups. */
    toolkit: z.string().optional(),
  }),
  /** Under a claim, the value from before our first change is remembered until `release`. */
  stepBaseSchema.extend({
    kind: z.literal('set'),
    setting: settingSchema,
    claim: z.string().optional(),
  }),
  /** Gives each setting under the claim its first value back, unless the user has changed it. */
  stepBaseSchema.extend({
    kind: z.literal('release'),
    claim: z.string(),
    /** Addresses of settings that stay under the claim. */
    keep: z.array(z.string()).optional(),
  }),
  /** Stands for the recovery from an interrupted run, with which every run begins. */
  stepBaseSchema.extend({ kind: z.literal('recover') }),
  /** Takes back a finished run, from this scope's own journal of it. */
  stepBaseSchema.extend({
    kind: z.literal('revert'),
    run: runIdSchema,
    /** What must be at hand to put back a toolkit that the run removed. */
    archives: z.array(archiveSchema).optional(),
    source: z.string().optional(),
    /** What the run replaced: fetched only where a backup has gone. */
    spares: z.array(z.object({ source: z.string(), archives: z.array(archiveSchema) })).optional(),
    /** The run kept no backups, so the spares count as downloads. */
    needsSpares: z.boolean().optional(),
    /** Nothing is taken back, and this user's undo passes the run from now on. */
    isSkipped: z.boolean().optional(),
  }),
  /** Drops a damaged archive from the cache. There is nothing to undo. */
  stepBaseSchema.extend({ kind: z.literal('discard-download'), sha256: sha256Schema }),
  ...windowsStepSchemas,
  ...machineStepSchemas,
  ...pythonStepSchemas,
]);
export type Step = z.infer<typeof stepSchema>;
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;
