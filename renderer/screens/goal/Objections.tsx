import type { ReactNode } from 'react';
import type { Advice } from '../../../shared/advisor/advise';
import { projectWizardMessages as messages } from '../../../shared/messages/wizard-project';
import { goalMessages } from '../../../shared/messages/wizard-goal';
import { Tick } from '../../components/Choice';
import { Findings, hasError } from '../../components/Findings';
import { Notice } from '../../components/Notice';
import { amendIntent } from '../../stores/flow';
import type { GoalIntent } from './goals';

/** What we leave to the user, what stands in the way, and the ways past it. */
export function Objections({ intent, advice }: { intent: GoalIntent; advice: Advice }): ReactNode {
  const isInstall = intent.kind === 'install';
  return (
    <>
      {advice.addOns.map(
        ({ id, title, onlyAdvice }) =>
          onlyAdvice && (
            <Notice key={id} tone="info" title={messages.youInstall({ title })} text={onlyAdvice} />
          ),
      )}
      <Findings findings={advice.findings} />
      {hasError(advice.findings) && (
        <Tick
          label={isInstall ? goalMessages.force({ cuda: advice.cuda }) : messages.force()}
          hint={isInstall ? goalMessages.forceHint() : messages.forceHint()}
          isOn={intent.force === true}
          onChange={(force) => amendIntent({ force })}
        />
      )}
    </>
  );
}
