import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlanTicket } from '../../../shared/ipc';
import { partMessages } from '../../../shared/messages/parts';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import { setupMessages as messages } from '../../../shared/messages/wizard-setup';
import type { InstallIntent } from '../../../shared/model/intent';
import { listOf, type Text, type TextValue } from '../../../shared/text';
import { Section } from '../../components/Screen';
import { customise, type CustomStep } from '../../stores/flow';
import { useSay } from '../../stores/preferences';
import { PRESETS } from './ComponentsStep';
import { wayOf } from './CudnnStep';
import { broughtByCudnn, contentsFor, diskSizeOf, isCudnn, isWithoutStatic } from './sizes';
import '../../styles/customise.css';

interface Props {
  intent: InstallIntent;
  /** There is none while planning fails. */
  ticket: PlanTicket | undefined;
}

/** What is chosen now: a few facts in a line, and what follows from them. */
interface Chosen {
  facts: (TextValue | false | undefined)[];
  note?: Text | undefined;
}

function chosenComponents({ intent, ticket }: Props): Chosen {
  const preset = PRESETS.find(({ value }) => value === (intent.preset ?? 'recommended'));
  const coming = contentsFor(ticket?.plan, 'chosen').filter((one) => !isCudnn(one));
  const hasInstalled = contentsFor(ticket?.plan, 'installed').length > 0;
  const scope = ticket?.scope ?? intent.scope;
  const selection = intent.components ? messages.ownSelection() : preset?.label;
  return {
    facts: [
      intent.method === 'apt' ? messages.presetEverything() : selection,
      isWithoutStatic(ticket?.plan) && partMessages.withoutStatic(),
      scope && (scope === 'system' ? messages.scopeSystem() : messages.scopeUser()),
      coming.length > 0 ? diskSizeOf(coming) : hasInstalled && messages.installed(),
    ],
  };
}

function chosenCudnn({ intent, ticket }: Props): Chosen {
  const plan = ticket?.plan;
  const version = plan?.toolkit?.cudnn;
  const way = wayOf(intent.cudnn, plan);
  const coming = contentsFor(plan, 'chosen').filter(isCudnn);
  if (version && contentsFor(plan, 'installed').some(isCudnn)) {
    return { facts: [version, messages.installed()], note: broughtByCudnn(plan) };
  }
  if (way === 'skip' || version === null) return { facts: [messages.withoutCudnn()] };
  const asked = intent.cudnn === 'auto' ? undefined : intent.cudnn;
  return {
    facts: [
      way === 'file' ? version : (version ?? asked ?? goalMessages.bestFit()),
      way === 'file' && messages.ownArchive(),
      coming.length > 0 && diskSizeOf(coming),
    ],
    note: broughtByCudnn(plan),
  };
}

function chosenEnvironment({ intent, ticket }: Props): Chosen {
  if (intent.noDefault && ticket?.otherDefault) {
    return { facts: [messages.staysDefault({ other: ticket.otherDefault })] };
  }
  const names = (ticket?.variables ?? [])
    .filter(({ items }) => items.some(({ isSelected }) => isSelected))
    .map(({ variable }) => variable);
  return {
    facts: [
      intent.environmentEdits ? messages.ownSettings() : messages.usualSettings(),
      ticket && (names.length > 0 ? listOf(names) : messages.noVariables()),
    ],
  };
}

const ROWS: { step: CustomStep; title: Text; chosen: (props: Props) => Chosen }[] = [
  { step: 'components', title: goalMessages.stepComponents(), chosen: chosenComponents },
  { step: 'cudnn', title: goalMessages.stepCudnn(), chosen: chosenCudnn },
  { step: 'environment', title: goalMessages.stepEnvironment(), chosen: chosenEnvironment },
];

/** On Review: what is chosen on Components, cuDNN and Environment, and the way to each. */
export function Customise(props: Props): ReactNode {
  const say = useSay();
  return (
    <Section title={goalMessages.customise()}>
      <div className="card rows customise">
        {ROWS.map(({ step, title, chosen }) => {
          const { facts, note } = chosen(props);
          return (
            <button
              key={step}
              type="button"
              data-customise={title.en}
              onClick={() => customise(step)}
            >
              <strong>{say(title)}</strong>
              <span className="stack snug">
                <span>{facts.flatMap((fact) => (fact ? say(fact) : [])).join(' · ')}</span>
                {note && <span className="muted small">{say(note)}</span>}
              </span>
              <ChevronRight aria-hidden />
            </button>
          );
        })}
      </div>
    </Section>
  );
}
