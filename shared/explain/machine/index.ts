// One remedy for each cause, from the text and the machine together.
import type { DoctorFinding } from '../../doctor/checkup';
import { explainMessages } from '../../messages/explain';
import { machineMessages as messages } from '../../messages/explain-machine';
import { findingsBeside, type ExplainedCause, type Explanation } from '../../model/explanation';
import { sentences, type Text } from '../../text';
import { causes } from '../causes';
import { byComponent } from './by-component';
import { byFindings, byPackage, remedyOfFindings } from './by-findings';
import { byLibrary } from './by-library';
import { isSameFolder, type Case, type Machine, type Reader } from './case';
import { factsAbout } from './facts';
import { fitRemedies } from './fit-remedies';

export type { Machine } from './case';

const IN_PYTHON = [
  'cpu-only-build',
  'no-device',
  'no-kernel-image',
  'extension-mismatch',
  'add-on-mismatch',
  'packages-mixed',
  'mixed-libraries',
  'other-vendor-build',
];

/** The more particular first. */
const READERS: Reader[] = [byPackage, byLibrary, byComponent, byFindings];

/** Whatever names a library can be looked up here, whichever its cause. */
function concernOf({ id, particulars }: ExplainedCause): (typeof causes)[number]['machine'] {
  const isNamed = id !== 'none' && particulars?.library !== undefined;
  return (
    causes.find((cause) => cause.id === id)?.machine ?? (isNamed ? { topic: 'toolkit' } : undefined)
  );
}

export function concernsMachine({ causes: found }: Explanation): boolean {
  return found.some(concernOf);
}

export function environmentNamedIn({ causes: found, lead }: Explanation): string | undefined {
  return [...found, lead].map((cause) => cause?.particulars?.environment).find(Boolean);
}

/** The causes keep their order, which is the text's. Null: the machine did not answer in time. */
export function withMachine(explanation: Explanation, machine: Machine | null): Explanation {
  const { verdict } = explanation;
  if (verdict === 'unknown' && machine) {
    const lead = explanation.lead && onMachine(explanation.lead, machine, true);
    const summary =
      suspicionOf(machine) ?? (lead ? explanation.summary : messages.unknownAndSound());
    return { ...explanation, summary, ...(lead && { lead }) };
  }
  const isFault = verdict === 'setup-fault';
  return {
    ...explanation,
    causes: explanation.causes.map((one) => onMachine(one, machine, isFault)),
  };
}

function suspicionOf({ findings }: Machine): Text | undefined {
  const errors = findings.filter(({ severity }) => severity === 'error');
  // Few programs touch the toolkit, while each in Python imports its packages.
  const remedy =
    remedyOfFindings(
      errors.filter((one) => one.package),
      findings,
    ) ?? remedyOfFindings(errors, findings);
  return remedy && sentences(messages.unknownButFaulty(), remedy, messages.elseReport());
}

/** A remedy that only says where to look, or what to tell one terminal, has found nothing broken. */
function isSoundByNow({ remedies = [] }: Text, findings: DoctorFinding[]): boolean {
  return (
    findings.every(({ severity }) => severity === 'info') &&
    remedies.every(({ kind }) => kind !== 'change')
  );
}

function isFromElsewhere({ particulars }: ExplainedCause, { snapshot }: Machine): boolean {
  return !snapshot.platform.startsWith(particulars?.system ?? '');
}

function caseOf(cause: ExplainedCause, { snapshot, findings, ...machine }: Machine): Case {
  const particulars = cause.particulars ?? {};
  const active = snapshot.loading?.pythons.find(({ isActive }) => isActive)?.prefix;
  const environment = machine.environment ?? active;
  const ids = [cause.id, ...(concernOf(cause)?.findings ?? [])];
  const bears = (finding: DoctorFinding): boolean => {
    const isAnothers =
      environment && finding.environment && !isSameFolder(finding.environment, environment);
    const isCulprit = finding.package !== undefined && finding.package === particulars.package;
    // A Python package's fault shows under many names, so any in the environment that failed may be it.
    const isBeside = finding.package !== undefined && IN_PYTHON.includes(cause.id);
    return !isAnothers && (isCulprit || isBeside || ids.includes(finding.id));
  };
  return { cause, particulars, snapshot, findings, bearing: findings.filter(bears), environment };
}

function onMachine(
  cause: ExplainedCause,
  machine: Machine | null,
  isFault: boolean,
): ExplainedCause {
  const concern = concernOf(cause);
  if (!concern) return cause;
  if (!machine || isFromElsewhere(cause, machine)) {
    const summary = machine ? messages.fromElsewhere() : explainMessages.machineUnanswered();
    return { ...cause, machine: { summary, findings: [], state: 'unseen' } };
  }

  const matter = caseOf(cause, machine);
  const shown = isFault ? READERS.map((read) => read(matter)).find(Boolean) : undefined;
  const findings = matter.bearing;
  const verdict =
    findingsBeside(shown, findings).length > 0
      ? [explainMessages.machineAgrees()]
      : shown
        ? []
        : [explainMessages.machineShowsNothing()];
  const doubt = machine.environment === null ? [messages.environmentNotHere()] : [];
  const summary = sentences(factsAbout[concern.topic](machine.snapshot), ...verdict, ...doubt);
  return {
    ...cause,
    fix: shown ?? (isFault ? fitRemedies(matter) : cause.fix),
    machine: {
      summary,
      findings,
      state: shown && !isSoundByNow(shown, findings) ? 'faulty' : 'sound',
    },
  };
}
