import type { ReactNode } from 'react';
import { componentName } from '../../shared/component-name';
import { machineMessages } from '../../shared/messages/explain-machine';
import { partMessages } from '../../shared/messages/parts';
import { undoMessages } from '../../shared/messages/undo';
import { appMessages } from '../../shared/messages/wizard-app';
import { homeMessages } from '../../shared/messages/wizard-home';
import { projectWizardMessages } from '../../shared/messages/wizard-project';
import { runMessages } from '../../shared/messages/wizard-run';
import { goalMessages } from '../../shared/messages/wizard-goal';
import { toolMessages } from '../../shared/messages/wizard-tools';
import type { InstallIntent, Intent } from '../../shared/model/intent';
import type { Place, Remedy } from '../../shared/model/remedy';
import { listOf, type Text, type TextValue } from '../../shared/text';
import { changeVersions } from '../screens/setup/change-versions';
import {
  amendIntent,
  compileOnly,
  goToStep,
  isBeforeRun,
  startFlow,
  useFlow,
  type Flow,
} from '../stores/flow';
import { useMachine } from '../stores/machine';
import { openDriverFor, openPage, usePage, type PageName } from '../stores/page';
import { useSay } from '../stores/preferences';
import { Button } from './Button';
import { waysOfOption } from './option-ways';
import { Command } from './Output';

type Way = [label: Text, go: () => void, page?: PageName];

function toPage(label: Text, page: PageName): Way {
  return [label, () => openPage(page), page];
}

/** An intent that names what to install needs no more choices. */
function toFlow(label: Text, intent: Intent, isNamed = false): Way {
  return [label, () => startFlow(intent, isNamed ? 'review' : undefined)];
}

const PLACES: Record<Place, Way> = {
  checkup: toFlow(appMessages.runCheckup(), { kind: 'repair' }),
  toolkits: toPage(appMessages.showToolkits(), 'home'),
  history: toPage(appMessages.showHistory(), 'history'),
  report: toPage(appMessages.makeReport(), 'report'),
  explain: toPage(homeMessages.explain(), 'explain'),
  advice: toFlow(appMessages.findVersions(), { kind: 'install' }),
  tune: toPage(toolMessages.tune(), 'tune'),
};

function installWay(intent: InstallIntent): Way {
  const { installer, isAddition, components, preset, cuda } = intent;
  if (installer !== undefined) return toFlow(goalMessages.viaInstaller(), intent);
  if (isAddition && components)
    return toFlow(
      machineMessages.addComponents({ names: listOf(components.map(componentName)) }),
      intent,
      true,
    );
  if (preset === 'compiler')
    return toFlow(homeMessages.compileOnly(), { ...compileOnly, ...intent }, true);
  return cuda
    ? toFlow(appMessages.setUpCuda({ cuda }), intent, true)
    : toFlow(homeMessages.setUp(), intent);
}

/** `pytorch@2.5` is PyTorch 2.5. */
function titleOfGoal(goal: string): TextValue {
  const [id = '', version] = goal.split('@');
  const { goals = [], addOns = [] } = useMachine.getState().checkup?.choices ?? {};
  const title = [...goals, ...addOns].find((one) => one.id === id)?.title ?? id;
  return version ? appMessages.release({ title, version }) : title;
}

/** The sentence beside the button has named it. */
function isFolder(toolkit: string): boolean {
  return /[\\/]/.test(toolkit);
}

function wayOf(intent: Intent): Way {
  switch (intent.kind) {
    case 'install':
      if (intent.staticLibraries) return toFlow(partMessages.addStatic(), intent, true);
      return installWay(intent);
    case 'setup': {
      const { goals = [], python, folder } = intent;
      if (goals.length === 0) return toFlow(projectWizardMessages.setUpProject(), intent);
      // Planning for a project can run its code, which Goal says first.
      const isNamed = python !== undefined && folder === undefined;
      return toFlow(
        projectWizardMessages.setUpGoals({ goals: listOf(goals.map(titleOfGoal)) }),
        intent,
        isNamed,
      );
    }
    case 'cudnn':
      if (intent.staticLibraries) return toFlow(partMessages.addStatic(), intent, true);
      return intent.cudnn
        ? toFlow(appMessages.addThisCudnn({ cudnn: intent.cudnn }), intent, true)
        : toFlow(homeMessages.addCudnn(), intent);
    case 'use':
      return toFlow(
        isFolder(intent.toolkit)
          ? appMessages.switchToIt()
          : appMessages.switchToCuda({ cuda: intent.toolkit }),
        intent,
      );
    case 'uninstall':
      if (intent.only) {
        const names = listOf([intent.only].flat().map(componentName));
        return toFlow(partMessages.removeNames({ names }), intent);
      }
      return toFlow(
        isFolder(intent.toolkit)
          ? appMessages.uninstallIt()
          : appMessages.uninstallCuda({ cuda: intent.toolkit }),
        intent,
      );
    case 'undo':
      return toFlow(intent.skip ? undoMessages.skip() : runMessages.doUndo(), intent);
    case 'recover':
      return toFlow(
        intent.action === 'finish' ? homeMessages.finishIt() : homeMessages.rollBack(),
        intent,
      );
    case 'repair':
      return toFlow(homeMessages.repair(), intent);
    // Their pages say what is on offer before a flow begins.
    case 'driver':
      return [goalMessages.seeDriver(), () => openDriverFor(intent.cuda), 'driver'];
    case 'docker':
      return toPage(appMessages.seeDocker(), 'docker');
    case 'tune':
      return PLACES.tune;
  }
}

/** Within an install or a set-up, one of the same kind is a change to its choices, and no new start. */
function wayWithin(flow: Flow | null, to: Intent): Way {
  const way = wayOf(to);
  const from = flow && isBeforeRun(flow) ? flow.intent : undefined;
  if (from?.kind === 'install' && to.kind === 'install')
    return [way[0], () => amendInstall(from, to)];
  if (from?.kind !== 'setup' || to.kind !== 'setup') return way;
  const addsMirrors = to.packageIndex !== undefined && to.packageIndex !== from.packageIndex;
  return [
    addsMirrors ? projectWizardMessages.useMirrors() : way[0],
    () => amendIntent<'setup'>(to),
  ];
}

function amendInstall(from: InstallIntent, to: InstallIntent): void {
  if (to.cuda) changeVersions(from, to);
  else amendIntent(to);
  if (to.installer !== undefined || Object.keys(to).length === 1) goToStep('goal');
}

/** A button for each remedy that the wizard has, and other programs' commands with Copy. */
export function Remedies(props: {
  remedies: Remedy[];
  isPrimary?: boolean | undefined;
}): ReactNode {
  const { remedies, isPrimary } = props;
  const say = useSay();
  const flow = useFlow((state) => state.flow);
  const page = usePage((state) => state.page);
  const ways = remedies
    .flatMap((remedy): Way[] => {
      if (remedy.kind === 'change') return [wayWithin(flow, remedy.intent)];
      if (remedy.kind === 'option') return waysOfOption(flow, remedy.flag);
      return remedy.kind === 'look' ? [PLACES[remedy.place]] : [];
    })
    .filter(([, , target]) => flow !== null || target !== page);
  return (
    <>
      {remedies.map(
        (remedy) => remedy.kind === 'program' && <Command key={remedy.line} text={remedy.line} />,
      )}
      {ways.length > 0 && (
        <div className="cluster remedies">
          {ways.map(([label, go], index) => (
            <Button
              key={index}
              look={isPrimary && index === 0 ? 'primary' : undefined}
              onClick={go}
            >
              {say(label)}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
