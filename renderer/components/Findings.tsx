import type { ReactNode } from 'react';
import { appMessages as messages } from '../../shared/messages/wizard-app';
import type { Finding } from '../../shared/model/finding';
import { remediesOf } from '../../shared/text';
import { Disclosure } from './Disclosure';
import { Notice } from './Notice';
import { Output } from './Output';
import { Prose } from './Prose';
import { Status } from './Status';

export function withSeverity(findings: Finding[], severity: Finding['severity']): Finding[] {
  return findings.filter((finding) => finding.severity === severity);
}

export function hasError(findings: Finding[]): boolean {
  return withSeverity(findings, 'error').length > 0;
}

export function Evidence({ finding }: { finding: Finding }): ReactNode {
  if (!finding.evidence?.length) return null;
  return (
    <Disclosure label={messages.details()}>
      <Output text={finding.evidence.join('\n')} />
    </Disclosure>
  );
}

/** What to do, and below it the remedies of the whole finding, each once. */
function Fix({ finding, isMuted = false }: { finding: Finding; isMuted?: boolean }): ReactNode {
  const { message, fix } = finding;
  return fix && <Prose text={fix} remedies={remediesOf(message, fix)} isMuted={isMuted} />;
}

export function FindingRow({ finding }: { finding: Finding }): ReactNode {
  return (
    <li className="row">
      <Status tone={finding.severity} />
      <div className="stack snug grow">
        <Prose text={finding.message} remedies={finding.fix && []} />
        <Fix finding={finding} isMuted />
        <Evidence finding={finding} />
      </div>
    </li>
  );
}

export function FindingRows({ findings }: { findings: Finding[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <ul className="card rows">
      {findings.map((finding, index) => (
        <FindingRow key={index} finding={finding} />
      ))}
    </ul>
  );
}

/** Errors stand out, warnings are listed, and notes are folded away. */
export function Findings(props: { findings: Finding[]; showsNotes?: boolean }): ReactNode {
  const { findings, showsNotes } = props;
  const notes = withSeverity(findings, 'info');
  return (
    <>
      {withSeverity(findings, 'error').map((finding, index) => (
        <Notice key={index} tone="error" text={finding.message} remedies={finding.fix && []}>
          <Fix finding={finding} />
          <Evidence finding={finding} />
        </Notice>
      ))}
      <FindingRows findings={withSeverity(findings, 'warning')} />
      {notes.length > 0 && (
        <Disclosure label={messages.notes({ count: notes.length })} isOpen={showsNotes}>
          <FindingRows findings={notes} />
        </Disclosure>
      )}
    </>
  );
}
