import type { ReactNode } from 'react';
import { appMessages } from '../../../shared/messages/wizard-app';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import { useAnswer } from '../../bridge';
import { CopyButton, Output } from '../../components/Output';
import { Screen } from '../../components/Screen';
import { Busy } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { useLanguage } from '../../stores/preferences';

export function Report(): ReactNode {
  const { value, failure, isLoading, retry } = useAnswer('report:make', useLanguage(), {
    isLive: true,
  });
  return (
    <Screen
      title={messages.report()}
      lead={messages.reportLead()}
      actions={!isLoading && value && <CopyButton look="primary" text={value} />}
    >
      {isLoading ? <Busy text={appMessages.looking()} /> : value && <Output text={value} isTall />}
      <Trouble failure={failure} retry={retry} />
    </Screen>
  );
}
