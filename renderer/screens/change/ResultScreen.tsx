import { SquareTerminal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Failure } from '../../../shared/failure';
import { appMessages } from '../../../shared/messages/wizard-app';
import { runMessages as messages } from '../../../shared/messages/wizard-run';
import type { Outcome, Plan } from '../../../shared/model/plan';
import { hasFailed } from '../../../shared/model/verdict';
import type { Text } from '../../../shared/text';
import { call } from '../../bridge';
import { Button } from '../../components/Button';
import { Screen } from '../../components/Screen';
import { Trouble } from '../../components/Trouble';
import { finishFlow } from '../../stores/page';
import { useSay } from '../../stores/preferences';

/** What opens a terminal with all that the plan has set up, where that is anything. */
function terminalOf({ intent, python, toolkit }: Plan): (() => Promise<unknown>) | undefined {
  const environment = python?.environment;
  const project = intent.kind === 'setup' ? intent.folder : undefined;
  if (environment) return () => call('python:terminal', { environment, project });
  return toolkit && (() => call('toolkit:terminal', toolkit.prefix));
}

interface Props {
  title: Text;
  plan: Plan;
  outcome: Outcome;
  /** The verdict holds the primary action. */
  offersRemedy?: boolean;
  /** Before Finish. */
  moreActions?: ReactNode;
  children: ReactNode;
}

/** A run's last screen. When all is well, it leads to a terminal that is ready to use. */
export function ResultScreen(props: Props): ReactNode {
  const { title, plan, outcome, offersRemedy, moreActions, children } = props;
  const say = useSay();
  const [failure, setFailure] = useState<Failure>();
  const openTerminal = hasFailed(outcome) ? undefined : terminalOf(plan);
  const open = (): void => {
    setFailure(undefined);
    openTerminal?.().catch((error: unknown) => setFailure(error as Failure));
  };
  return (
    <Screen
      title={title}
      actions={
        <>
          {moreActions}
          <Button look={openTerminal || offersRemedy ? undefined : 'primary'} onClick={finishFlow}>
            {say(appMessages.finish())}
          </Button>
          {openTerminal && (
            <Button look="primary" icon={SquareTerminal} onClick={open}>
              {say(messages.openTerminal())}
            </Button>
          )}
        </>
      }
    >
      {failure && (
        <div ref={(box) => box?.scrollIntoView({ block: 'nearest' })}>
          <Trouble failure={failure} />
        </div>
      )}
      {children}
    </Screen>
  );
}
