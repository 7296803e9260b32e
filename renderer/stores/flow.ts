import { create } from 'zustand';
import type { Intent, IntentOf } from '../../shared/model/intent';
import type { KeptChoices, SetupStart } from '../../shared/model/kept-choices';
import { tell } from '../bridge';
import { useMachine } from './machine';
import { usePreferences } from './preferences';

export type { SetupStart };

export const customSteps = ['components', 'cudnn', 'environment'] as const;
/** The screens of an install that open from Review, under Customise. */
export type CustomStep = (typeof customSteps)[number];

export type StepName =
  'goal' | CustomStep | 'repair' | 'review' | 'install' | 'apply' | 'verify' | 'done';

const PLAIN_CHANGE: StepName[] = ['review', 'apply', 'done'];

const STEPS: Record<Intent['kind'], StepName[]> = {
  install: ['goal', 'review', 'install', 'verify'],
  setup: ['goal', 'review', 'install', 'verify'],
  cudnn: ['cudnn', 'review', 'install', 'verify'],
  repair: ['repair', 'review', 'apply', 'verify'],
  use: ['review', 'apply', 'verify'],
  driver: ['review', 'install', 'done'],
  docker: ['review', 'install', 'done'],
  uninstall: PLAIN_CHANGE,
  undo: PLAIN_CHANGE,
  recover: PLAIN_CHANGE,
  tune: PLAIN_CHANGE,
};

/** A change on its way through the step rail. Every choice that the user makes is in the intent. */
export interface Flow {
  intent: Intent;
  steps: StepName[];
  index: number;
  start?: SetupStart | undefined;
  /** Shown in place of Review. */
  customising?: CustomStep | undefined;
  /** Begun from within a set-up, to which it leads back. */
  isDetour: boolean;
  /** The addresses of the licences that the user has accepted. */
  accepted: string[];
  /** What was chosen under each card or way of installing that the user has left, by its name. */
  left: Record<string, Intent>;
}

export const compileOnly: Intent = {
  kind: 'install',
  goals: ['cuda'],
  preset: 'compiler',
  cudnn: 'none',
};

/** `kept` outlasts its flow, and the app, until the change is made or the user cancels it. */
export const useFlow = create<{ flow: Flow | null; kept: KeptChoices | null }>()(() => ({
  flow: null,
  kept: null,
}));

export function isBeforeRun({ steps, index }: Flow): boolean {
  return index <= steps.indexOf('review');
}

export function screenOf({ steps, index, customising }: Flow): StepName | undefined {
  return customising ?? steps[index];
}

/** Null for a flow with nothing to keep. */
function choicesOf(flow: Flow | null): KeptChoices | null {
  if (!flow || flow.isDetour || flow.index === flow.steps.length - 1) return null;
  const { intent, start, index } = flow;
  if (intent.kind !== 'install' && intent.kind !== 'setup') return null;
  return { intent, start, step: index === 0 ? 'goal' : 'review' };
}

function keep(kept: KeptChoices | null): void {
  useFlow.setState({ kept });
  tell('choices:keep', kept);
}

export function forgetChoices(): void {
  keep(null);
}

function update(change: (flow: Flow) => Partial<Flow>): void {
  const before = useFlow.getState().flow;
  const flow = before && { ...before, ...change(before) };
  useFlow.setState({ flow });
  if (choicesOf(before)) keep(choicesOf(flow));
}

/** The user's usual choices, but for a toolkit that remembers its own source. */
function withPreferences(intent: Intent): Intent {
  const { source, scope, preferences } = usePreferences.getState();
  const { packageIndex, frameworkIndex } = preferences;
  if (intent.kind === 'setup') return { source, scope, packageIndex, frameworkIndex, ...intent };
  if (intent.kind === 'install') return { source, scope, ...intent };
  if (intent.kind === 'docker') return { source, ...intent };
  if (intent.kind !== 'cudnn') return intent;
  const toolkit = useMachine
    .getState()
    .checkup?.snapshot.toolkits.find(({ prefix, isActive }) =>
      intent.prefix ? prefix === intent.prefix : isActive,
    );
  return toolkit?.receipt ? intent : { source, ...intent };
}

function flowOf(intent: Intent, step?: StepName): Flow {
  const steps = STEPS[intent.kind];
  const index = step ? steps.indexOf(step) : 0;
  return { intent, steps, index, isDetour: false, accepted: [], left: {} };
}

/** Leaves the flow for a page. Its choices are kept. */
export function setFlowAside(): boolean {
  const choices = choicesOf(useFlow.getState().flow);
  if (choices) keep(choices);
  useFlow.setState({ flow: null });
  return choices !== null;
}

/** `step` is for an intent that names its plan already. */
export function startFlow(intent: Intent, step?: 'review'): void {
  const isDetour = useFlow.getState().flow?.isDetour || setFlowAside();
  useFlow.setState({ flow: { ...flowOf(withPreferences(intent), step), isDetour } });
}

/** Takes up the kept choices where the user left them. */
export function resumeFlow(): void {
  const { kept } = useFlow.getState();
  useFlow.setState({ flow: kept && { ...flowOf(kept.intent, kept.step), start: kept.start } });
}

/** On Goal, makes the flow under way one of another kind, or for another card. */
export function redirectFlow(to: KeptChoices['intent'], card?: SetupStart): void {
  update(({ intent, start, left }) => ({
    intent: withPreferences(to),
    start: card,
    left: start || intent.kind === 'install' ? { ...left, [start ?? 'cuda']: intent } : left,
  }));
}

/** Changes the way of installing. Each has its own choices: `fresh` is for one that has none yet. */
export function switchMethod(from: string, to: string, fresh: Partial<IntentOf<'install'>>): void {
  update(({ intent, left }) => {
    if (intent.kind !== 'install') return {};
    const { goals, source } = intent;
    const earlier = left[to];
    return {
      intent: earlier?.kind === 'install' ? { ...earlier, goals, source } : { ...intent, ...fresh },
      left: { ...left, [from]: intent },
    };
  });
}

/** Ends a detour where it began, and any other flow on the page behind it. */
export function leaveFlow(): void {
  if (useFlow.getState().flow?.isDetour) resumeFlow();
  else setFlowAside();
}

/** The user wants no more of this flow. */
export function cancelFlow(): void {
  const hadChoices = choicesOf(useFlow.getState().flow) !== null;
  leaveFlow();
  if (hadChoices) forgetChoices();
}

export function amendIntent<Kind extends Intent['kind'] = 'install'>(
  change: Partial<IntentOf<Kind>>,
): void {
  update(({ intent }) => ({ intent: { ...intent, ...change } }));
}

export function acceptLicences(accepted: string[]): void {
  update(() => ({ accepted }));
}

export function customise(customising: CustomStep): void {
  update(() => ({ customising }));
}

export function goToStep(step: StepName): void {
  update(({ steps }) => ({ index: steps.indexOf(step), customising: undefined }));
}

export function nextStep(): void {
  update(({ index, customising }) =>
    customising ? { customising: undefined } : { index: index + 1 },
  );
}

export function previousStep(): void {
  if (useFlow.getState().flow?.index === 0) cancelFlow();
  else update(({ index }) => ({ index: index - 1 }));
}
