import { RefreshCw } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { appMessages } from '../../../shared/messages/wizard-app';
import { homeMessages } from '../../../shared/messages/wizard-home';
import { runMessages as messages } from '../../../shared/messages/wizard-run';
import { verdictOf } from '../../../shared/model/verdict';
import { useAnswer } from '../../bridge';
import { Button } from '../../components/Button';
import { Checks } from '../../components/Checks';
import { Screen } from '../../components/Screen';
import { Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { noteChecks, useMachine } from '../../stores/machine';
import { openPage, usePage } from '../../stores/page';
import { useSay } from '../../stores/preferences';
import { Verdict } from '../change/ResultStep';

export function Verify(): ReactNode {
  const say = useSay();
  const prefix = usePage((state) => state.prefix);
  const toolkit = useMachine(({ checkup }) =>
    checkup?.snapshot.toolkits.find((one) => one.prefix === prefix),
  );
  const { value: checks, failure, isLoading, retry } = useAnswer('toolkit:verify', prefix);
  useEffect(() => {
    if (prefix && checks) noteChecks(prefix, checks);
  }, [prefix, checks]);
  const hasFailed = !isLoading && checks !== undefined && verdictOf(checks) === 'failed';
  return (
    <Screen
      title={messages.verifyTitle()}
      actions={
        <>
          <Button icon={RefreshCw} disabled={isLoading} onClick={retry}>
            {say(homeMessages.verifyAgain())}
          </Button>
          <Button look={hasFailed ? undefined : 'primary'} onClick={() => openPage('home')}>
            {say(appMessages.backToHome())}
          </Button>
        </>
      }
    >
      {isLoading && <Busy text={messages.verifying()} />}
      <Trouble failure={failure} />
      {!isLoading && checks && toolkit && (
        <>
          <Verdict cuda={toolkit.version} checks={checks} isPrimary />
          <Checks checks={checks} />
        </>
      )}
    </Screen>
  );
}
