import { useEffect, useState, type ReactNode } from 'react';
import { appMessages as messages } from '../../../shared/messages/wizard-app';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import type { Text } from '../../../shared/text';
import { Button } from '../../components/Button';
import { Screen } from '../../components/Screen';
import { Status } from '../../components/Status';
import { nextStep, previousStep, useFlow } from '../../stores/flow';
import { useSay } from '../../stores/preferences';

export function BackButton(): ReactNode {
  const say = useSay();
  const isFirst = useFlow(({ flow }) => flow?.index === 0);
  return (
    <Button onClick={previousStep}>{say(isFirst ? messages.cancel() : messages.back())}</Button>
  );
}

/** A better course than the next step. It takes the place of Next as the primary action. */
export interface Instead {
  label: Text;
  act: () => void;
  /** Words Next, where that is still to be offered. */
  anyway?: Text;
}

interface Props {
  title: Text;
  lead: Text;
  corner?: ReactNode;
  /** The choices on this screen are still being judged. */
  isLoading: boolean;
  /** They cannot be carried out, and the screen says why. */
  isBlocked: boolean;
  /** A figure that the choices add up to, beside Next. */
  total?: Text | undefined;
  /** What to know before pressing Next. */
  caution?: Text | undefined;
  instead?: Instead | undefined;
  children: ReactNode;
}

/** A screen of choices. Next never swallows a press: it waits for the judgement, then goes on. */
export function StepScreen(props: Props): ReactNode {
  const { title, lead, corner, isLoading, isBlocked, total, caution, instead, children } = props;
  const say = useSay();
  const isCustomising = useFlow(({ flow }) => flow?.customising !== undefined);
  const [isLeaving, setLeaving] = useState(false);
  if (isLeaving && !isLoading && isBlocked) setLeaving(false);

  const mayLeave = isLeaving && !isLoading && !isBlocked;
  useEffect(() => {
    if (mayLeave) nextStep();
  }, [mayLeave]);

  const isStuck = isBlocked && !isLoading;
  useEffect(() => {
    if (isStuck) document.querySelector('[role=alert]')?.scrollIntoView({ block: 'center' });
  }, [isStuck]);

  const onward = isCustomising ? goalMessages.backToReview() : messages.next();
  const next = instead ? instead.anyway : onward;
  return (
    <Screen
      title={title}
      lead={lead}
      corner={corner}
      back={!isCustomising && <BackButton />}
      caution={caution}
      actions={
        <>
          {isLoading && <Status tone="busy" />}
          {total && <span className="muted figure">{say(total)}</span>}
          {next && (
            <Button
              look={instead ? undefined : 'primary'}
              disabled={isStuck}
              onClick={() => setLeaving(true)}
            >
              {say(next)}
            </Button>
          )}
          {instead && (
            <Button look="primary" onClick={instead.act}>
              {say(instead.label)}
            </Button>
          )}
        </>
      }
    >
      {children}
    </Screen>
  );
}
