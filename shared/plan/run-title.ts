// A plan's title names what was asked for. These name what its steps changed.
import { isSamePlacement } from '../catalog/static-libraries';
import { componentName } from '../component-name';
import { historyMessages as messages } from '../messages/history';
import { planMessages } from '../messages/plan';
import { undoMessages } from '../messages/undo';
import type { Archive } from '../model/archive';
import type { Plan } from '../model/plan';
import type { Setting } from '../model/settings';
import type { Step, StepOf } from '../model/steps';
import { uniqueBy } from '../lists';
import { listOf, toText, type Text, type TextValue } from '../text';
import { compareVersions } from '../version';
import { cudnnVersionOf } from './cudnn';

export interface PastRun {
  run: string;
  plan: Plan;
}

/** What earlier runs had put into a toolkit's folder. */
interface Placed {
  cuda: string;
  archives: Archive[];
}

const MOST_NAMES = 4;
const SETTING_STEPS: Step['kind'][] = ['set', 'release', 'integrate-visual-studio', 'recover'];

function shortList(values: TextValue[]): Text {
  const all = uniqueBy(values.map(toText), ({ en }) => en);
  if (all.length <= MOST_NAMES) return listOf(all);
  const shown = all.slice(0, MOST_NAMES - 1);
  return messages.andMore({ names: listOf(shown), count: all.length - shown.length });
}

const isCudnn = ({ component }: Archive): boolean => component === 'cudnn';

/** cuDNN comes first, and alone has a version that people know. */
export function archiveNames(archives: Archive[]): Text[] {
  return [
    ...archives.filter(isCudnn).map((archive) => toText(`cuDNN ${cudnnVersionOf(archive)}`)),
    ...archives.filter((one) => !isCudnn(one)).map(({ component }) => componentName(component)),
  ];
}

function placedIn(prefix: string, earlier: PastRun[]): Placed | null {
  let placed: Placed | null = null;
  for (const step of earlier.flatMap(({ plan }) => plan.steps)) {
    const isCleared =
      (step.kind === 'remove-toolkit' && step.prefix === prefix) ||
      (step.kind === 'move-aside' && step.path === prefix);
    if (isCleared) placed = null;
    if (step.kind !== 'place-archives' || step.prefix !== prefix) continue;
    const going = [...step.drop, ...step.archives.map(({ component }) => component)];
    const kept: Archive[] = placed?.archives.filter((one) => !going.includes(one.component)) ?? [];
    placed = { cuda: step.cuda, archives: [...kept, ...step.archives] };
  }
  return placed;
}

function placingTitle(step: StepOf<'place-archives'>, before: Placed): Text {
  const { cuda, archives, ownsToolkit } = step;
  const earlierOf = ({ component }: Archive): Archive | undefined =>
    before.archives.find((one) => one.component === component);
  const added = archives.filter((one) => !earlierOf(one));
  const cudnn = archives.find(isCudnn);
  const oldCudnn = cudnn && earlierOf(cudnn);
  const isCudnnReplaced = cudnn && oldCudnn && cudnnVersionOf(cudnn) !== cudnnVersionOf(oldCudnn);
  const along = (title: Text, parts: Archive[]): Text =>
    parts.length > 0 ? messages.withParts({ title, names: shortList(archiveNames(parts)) }) : title;
  const order = compareVersions(cuda, before.cuda);
  if (order !== 0 && ownsToolkit) {
    const title = (order > 0 ? messages.upgrade : messages.downgrade)({ from: before.cuda, cuda });
    return along(title, isCudnnReplaced ? [cudnn, ...added] : added);
  }
  if (isCudnnReplaced) {
    const versions = { from: cudnnVersionOf(oldCudnn), cudnn: cudnnVersionOf(cudnn) };
    return along(messages.replaceCudnn({ ...versions, cuda }), added);
  }
  const switched = archives.find((one) => {
    const was = earlierOf(one);
    return was?.sha256 === one.sha256 && !isSamePlacement(was, one);
  });
  if (switched) {
    const describe = switched.withoutStaticLibraries ? messages.dropStatic : messages.addStatic;
    return along(describe({ cuda }), added);
  }
  return added.length > 0
    ? messages.add({ names: shortList(archiveNames(added)), cuda })
    : messages.again({ names: shortList(archiveNames(archives)), cuda });
}

function installTitle({ title, steps, toolkit }: Plan, earlier: PastRun[]): Text {
  if (!toolkit) return title;
  const { prefix, cuda } = toolkit;
  const before = placedIn(prefix, earlier);
  const [placing] = steps.filter((step) => step.kind === 'place-archives');
  const isAnew = steps.some((step) => step.kind === 'move-aside' && step.path === prefix);
  const isOtherRelease = before !== null && before.cuda !== cuda;
  if (placing && (placing.archives.length > 0 || isOtherRelease))
    return before && !isAnew ? placingTitle(placing, before) : title;
  const others = steps.filter((step) => step !== placing && !SETTING_STEPS.includes(step.kind));
  if (others.length === 0) return messages.environment({ cuda });
  const isCompiler = others.every((step) => step.isOptional || step.kind === 'unpack-compiler');
  return isCompiler ? messages.hostCompiler({ cuda }) : title;
}

function nameOfSetting(setting: Setting): TextValue {
  if (setting.kind === 'registry') return setting.name;
  if (setting.kind === 'path-entry') return 'Path';
  return 'path' in setting ? setting.path : messages.settings();
}

function mendedBy(step: Step): TextValue[] {
  switch (step.kind) {
    case 'place-archives':
      return [messages.filesOf({ cuda: step.cuda, names: shortList(archiveNames(step.archives)) })];
    case 'set':
      return [nameOfSetting(step.setting)];
    case 'release':
      return [messages.settings()];
    case 'move-aside':
      return [messages.movedAside({ path: step.path })];
    case 'discard-download':
      return [messages.download()];
    case 'recover':
      return [];
    default: {
      if ('environment' in step) return [messages.pythonEnvironment({ path: step.environment })];
      const { en, zh } = step.summary;
      return [{ en: en.replace(/\.$/, ''), zh: zh.replace(/。$/, '') }];
    }
  }
}

function titleOf(plan: Plan, earlier: PastRun[], titles: Map<string, Text>): Text {
  switch (plan.intent.kind) {
    case 'install':
    case 'cudnn':
      return installTitle(plan, earlier);
    case 'repair': {
      const things = plan.steps.flatMap(mendedBy);
      return things.length > 0 ? messages.repair({ things: shortList(things) }) : plan.title;
    }
    case 'undo': {
      const revert = plan.steps.find((step) => step.kind === 'revert');
      const title = revert && titles.get(revert.run);
      if (!title) return plan.title;
      return (revert.isSkipped ? undoMessages.titleSkip : planMessages.titleUndo)({ title });
    }
    default:
      return plan.title;
  }
}

/**
 * By run. No record says what a run found, so the runs are played through again, oldest first.
 * `tookEffect` holds for one that was undone later, too.
 */
export function runTitles(runs: (PastRun & { tookEffect: boolean })[]): Map<string, Text> {
  const titles = new Map<string, Text>();
  let standing: PastRun[] = [];
  for (const { run, plan, tookEffect } of runs) {
    titles.set(run, titleOf(plan, standing, titles));
    if (!tookEffect) continue;
    const reverted = plan.steps.flatMap((step) =>
      step.kind === 'revert' && !step.isSkipped ? [step.run] : [],
    );
    standing = [...standing.filter((one) => !reverted.includes(one.run)), { run, plan }];
  }
  return titles;
}
