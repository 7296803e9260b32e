import * as z from 'zod';
import type { FailureData } from './failure';
import { scopeSchema, versionSchema, type Scope } from './model/basics';
import type { FoundBundle } from './model/bundle';
import type { ComponentChoices, Counsel, Extras, MachineView, PlanReview } from './model/choices';
import {
  starterKinds,
  type Check,
  type GpuSample,
  type PythonEnvironment,
  type StarterProject,
} from './model/check';
import type { Explanation } from './model/explanation';
import type { HistoryEntry } from './model/history';
import { installIntentSchema, intentSchema } from './model/intent';
import { keptChoicesSchema, type KeptChoices } from './model/kept-choices';
import type { HostComparison } from './model/other-host';
import type { Outcome } from './model/plan';
import type { Progress } from './model/progress';
import type { ArchiveNeed } from './plan/archive-needs';
import { sourceKinds } from './model/typed-source';
import type { Tuning } from './model/tuning';
import { languages, type Language, type Text } from './text';

/** More than this makes a text box crawl; a longer log is opened as a file. */
export const MAX_PASTED_CHARACTERS = 1_000_000;

const typed = z.string().max(4096);
const goals = z.array(typed).max(50);
const nothing = z.null();

export const preferencesSchema = z.object({
  language: z.enum(['system', ...languages]),
  theme: z.enum(['system', 'light', 'dark']),
  source: typed.nullable(),
  packageIndex: typed.optional(),
  frameworkIndex: typed.optional(),
  /** The interpreter that was last picked for a test. */
  python: typed.optional(),
  /** What was last typed for each, which stays on offer after another choice. */
  typed: z.partialRecord(z.enum([...sourceKinds, 'python']), typed.optional()).optional(),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export interface StoredPreferences {
  preferences: Preferences;
  /** Why the stored ones could not be used. */
  problem: Text | null;
}

export interface Startup extends StoredPreferences {
  version: string;
  systemLanguage: Language;
  /** Where installs download from, in this run of the app. Undefined is the engine's default. */
  source: string | undefined;
  /** GPUWRIGHT_SOURCE. */
  environmentSource: string | undefined;
  /** `--scope=user` on the app's command line. */
  scope: Scope | undefined;
  /** Started by the system, after the restart that a new driver needs. */
  isResuming: boolean;
  kept: KeptChoices | null;
}

/** The engine keeps the plan, and runs it by its id: the page can never hand in steps of its own. */
export interface PlanTicket extends PlanReview {
  id: string;
  archives: ArchiveNeed[];
}

const pathKindSchema = z.enum(['file', 'folder']);
export type PathKind = z.infer<typeof pathKindSchema>;

interface Call<Request, Response> {
  request: z.ZodType<Request>;
  /** Only a type. */
  response?: Response;
}

function takes<Request>(request: z.ZodType<Request>): {
  gives: <Response>() => Call<Request, Response>;
} {
  return { gives: () => ({ request }) };
}

/** A request whose answer says only whether it worked. */
function order<Request>(request: z.ZodType<Request>): Call<Request, unknown> {
  return { request };
}

/** Answered by the main process. */
export const desktopChannels = {
  'app:start': takes(nothing).gives<Startup>(),
  'preferences:save': order(preferencesSchema),
  'choices:keep': order(keptChoicesSchema.nullable()),
  'path:choose': takes(z.object({ kind: pathKindSchema, title: typed })).gives<string | null>(),
  'path:show': order(typed),
  'link:open': order(typed),
  'clipboard:write': order(z.string().max(MAX_PASTED_CHARACTERS)),
  'report:copy': order(z.enum(languages)),
  'window:cancel-and-close': order(nothing),
  'window:progress': order(
    z.object({ fraction: z.number().min(0).max(1), isHeld: z.boolean() }).nullable(),
  ),
  'window:notify': order(z.object({ title: typed, body: typed })),
};

/** Answered by the engine's process. */
const engineChannels = {
  'machine:look': takes(z.object({ deep: z.boolean() })).gives<MachineView>(),
  'disk:free': takes(typed).gives<number>(),
  'cache:read': takes(nothing).gives<{ folder: string; bytes: number }>(),
  'cache:clear': takes(nothing).gives<{ freedBytes: number }>(),
  'bundle:find': takes(nothing).gives<FoundBundle | null>(),
  'history:read': takes(nothing).gives<HistoryEntry[]>(),
  'tuning:read': takes(nothing).gives<Tuning>(),
  'advice:get': takes(
    installIntentSchema
      .pick({ cuda: true, source: true, method: true, prefix: true })
      .extend({ goals, isInstalling: z.boolean().optional(), listsCudnns: z.boolean().optional() }),
  ).gives<Counsel>(),
  /** Reads a project's files, but runs nothing and asks no source. */
  'advice:setup': takes(
    z.object({ goals, cuda: typed.optional(), project: typed.optional() }),
  ).gives<Counsel>(),
  'catalog:cuda': takes(
    z.object({ source: typed.optional(), version: versionSchema }),
  ).gives<ComponentChoices>(),
  'install:extras': takes(z.object({ cuda: versionSchema, scope: scopeSchema })).gives<Extras>(),
  /** Only a final plan can be run. */
  'plan:make': takes(z.object({ intent: intentSchema, isFinal: z.boolean() })).gives<PlanTicket>(),
  'plan:run': takes(z.object({ id: z.uuid(), acceptsLicences: z.boolean() })).gives<Outcome>(),
  /** For the last final plan, or for a host that failed before there was one. */
  'hosts:compare': takes(
    z.union([
      z.object({ plan: z.uuid(), isDown: z.boolean() }),
      z.object({ failed: typed, intent: intentSchema }),
    ]),
  ).gives<HostComparison | null>(),
  'run:pause': order(z.boolean()),
  'run:cancel': order(nothing),
  'toolkit:verify': takes(typed).gives<Check[]>(),
  'toolkit:terminal': order(typed),
  'python:terminal': order(z.object({ environment: typed, project: typed.optional() })),
  'error:explain': takes(
    z.union([z.object({ text: z.string().max(MAX_PASTED_CHARACTERS) }), z.object({ file: typed })]),
  ).gives<Explanation>(),
  'report:make': takes(z.enum(languages)).gives<string>(),
  'source:judge': takes(z.object({ kind: z.enum(sourceKinds), typed })).gives<string>(),
  'python:find': takes(z.object({ chosen: typed.optional() })).gives<PythonEnvironment[]>(),
  'python:check': takes(typed).gives<Check[]>(),
  'starter:create': takes(
    z.object({ folder: typed, prefix: typed, kinds: z.array(z.enum(starterKinds)) }),
  ).gives<StarterProject>(),
  /** Sends `gpu-sample` events, and answers when it is stopped. */
  'monitor:watch': order(nothing),
  'monitor:stop': order(nothing),
};

/** All that the page can ask for. */
export const channels = { ...desktopChannels, ...engineChannels };

export type DesktopChannel = keyof typeof desktopChannels;
export type EngineChannel = keyof typeof engineChannels;
export type Channel = keyof typeof channels;
export type RequestOf<C extends Channel> = z.infer<(typeof channels)[C]['request']>;
export type ResponseOf<C extends Channel> = Required<(typeof channels)[C]>['response'];

export type Handlers<C extends Channel> = {
  [Name in C]: (request: RequestOf<Name>) => ResponseOf<Name> | Promise<ResponseOf<Name>>;
};

export type Reply = { value: unknown } | { failure: FailureData };

export const EVENT_CHANNEL = 'wizard:event';

/** All that the page is told unasked. */
export type WizardEvent =
  | { kind: 'progress'; reports: Progress[] }
  | { kind: 'gpu-sample'; sample: GpuSample }
  | { kind: 'close-requested' };

/** What the preload script gives the page. */
export interface Bridge {
  call(channel: Channel, request: unknown): Promise<Reply>;
  onEvent(listener: (event: WizardEvent) => void): void;
  /** Where a dropped file is. */
  pathOf(file: File): string;
}
