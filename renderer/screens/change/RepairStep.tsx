import { useEffect, type ReactNode } from 'react';
import type { DoctorFinding } from '../../../shared/doctor/checkup';
import { appMessages } from '../../../shared/messages/wizard-app';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import type { IntentOf } from '../../../shared/model/intent';
import { useAnswer } from '../../bridge';
import { Tick } from '../../components/Choice';
import { Evidence, FindingRows } from '../../components/Findings';
import { Notice } from '../../components/Notice';
import { Remedies } from '../../components/Remedies';
import { Section } from '../../components/Screen';
import { Busy, Status } from '../../components/Status';
import { Trouble } from '../../components/Trouble';
import { amendIntent } from '../../stores/flow';
import { useMachine } from '../../stores/machine';
import { StepScreen } from './StepScreen';

type Repairable = DoctorFinding & { repairKey: string };

function isRepairable(finding: DoctorFinding): finding is Repairable {
  return finding.repairKey !== undefined;
}

function lacksConsent(finding: Repairable, { commentOut }: IntentOf<'repair'>): boolean {
  return finding.needsConsent === true && !commentOut;
}

function isTicked(finding: Repairable, intent: IntentOf<'repair'>): boolean {
  return !intent.skip?.includes(finding.repairKey) && !lacksConsent(finding, intent);
}

function Fix({ finding, intent }: { finding: Repairable; intent: IntentOf<'repair'> }): ReactNode {
  const { repairKey } = finding;
  const { skip = [] } = intent;
  return (
    <li className="row" data-finding={finding.id}>
      <div className="stack snug grow fix">
        <Tick
          label={finding.message}
          hint={finding.fix}
          isOn={isTicked(finding, intent)}
          isDisabled={lacksConsent(finding, intent)}
          onChange={(isOn) =>
            amendIntent<'repair'>({
              skip: isOn ? skip.filter((key) => key !== repairKey) : [...skip, repairKey],
            })
          }
        />
        <Remedies
          remedies={finding.fix?.remedies?.filter(({ kind }) => kind === 'program') ?? []}
        />
        <Evidence finding={finding} />
      </div>
      <Status tone={finding.severity} />
    </li>
  );
}

export function RepairStep({ intent }: { intent: IntentOf<'repair'> }): ReactNode {
  const suspectsDamage = useMachine((state) => state.suspectsDamage);
  const { deep = suspectsDamage, commentOut = false } = intent;
  const answer = useAnswer('machine:look', { deep }, { isLive: true });
  const { value, failure, retry } = answer;
  const findings = value?.findings ?? [];
  const fixes = findings.filter(isRepairable);
  const byHand = findings.filter(
    (one) => !isRepairable(one) && one.severity !== 'info' && one.id !== 'no-gpu',
  );
  // "Nothing to repair" is said only once every file has been read.
  const isInconclusive =
    fixes.length === 0 && value?.snapshot.toolkits.some(({ receipt }) => receipt);
  const deepens = intent.deep === undefined && (deep || isInconclusive === true);
  useEffect(() => {
    if (deepens) amendIntent<'repair'>({ deep: true });
  }, [deepens]);
  const isLoading = answer.isLoading || deepens;
  return (
    <StepScreen
      title={messages.repairTitle()}
      lead={messages.repairLead()}
      isLoading={isLoading}
      isBlocked={!fixes.some((finding) => isTicked(finding, intent))}
    >
      <Trouble failure={failure} retry={retry} />
      {value && !isLoading && fixes.length === 0 && (
        <Notice tone="info" text={messages.nothingToRepair()} />
      )}
      {fixes.length > 0 && (
        <ul className="card rows">
          {fixes.map((finding) => (
            <Fix key={finding.repairKey} finding={finding} intent={intent} />
          ))}
        </ul>
      )}
      {findings.some(({ needsConsent }) => needsConsent) && (
        <Tick
          label={messages.commentOut()}
          hint={messages.commentOutHint()}
          isOn={commentOut}
          onChange={(isOn) => amendIntent<'repair'>({ commentOut: isOn })}
        />
      )}
      {byHand.length > 0 && (
        <Section title={messages.byHand()}>
          <FindingRows findings={byHand} />
        </Section>
      )}
      {value && (
        <Tick
          label={messages.deep()}
          hint={messages.deepHint()}
          isOn={deep}
          onChange={(isOn) => amendIntent<'repair'>({ deep: isOn })}
        />
      )}
      {isLoading && <Busy text={deep ? messages.readingFiles() : appMessages.looking()} />}
    </StepScreen>
  );
}
