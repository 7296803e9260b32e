import { describeView } from '../loading/describe';
import { whoLoads } from '../loading/views';
import { worldOf } from '../loading/world';
import { doctorMessages as messages } from '../messages/doctor';
import type { Finding } from '../model/finding';
import type { Snapshot } from '../model/snapshot';
import { systems } from '../os';
import type { Checkup, DoctorFinding, ToolkitHealth } from './checkup';
import { chooseToolkit } from './choose';
import type { Inspection } from './inspection';
import { summariseEnvironment } from './python/summary';
import type { Diagnosis, Examination, Rule } from './rule';
import { commonRules } from './rules';

const SEVERITIES: Finding['severity'][] = ['error', 'warning', 'info'];

export type KeyedDiagnosis = Diagnosis & { repairKey?: string };

export function examinationOf(snapshot: Snapshot, inspection: Inspection): Examination {
  const os = systems[snapshot.platform];
  const chosen = chooseToolkit(snapshot, inspection);
  const views = whoLoads(worldOf(snapshot));
  return { snapshot, inspection, chosen, views, os, doctor: os.doctor };
}

/** A fault in one rule must not cost the user the findings of all the others. */
function runRule(rule: Rule, examination: Examination): Diagnosis[] {
  try {
    return rule(examination);
  } catch (error) {
    const message = messages.ruleFailed({ rule: rule.name });
    const fix = messages.ruleFailedFix();
    return [{ id: 'rule-failed', severity: 'warning', message, evidence: [String(error)], fix }];
  }
}

/** What only our settings could mend waits until a new terminal reads them again. */
function withoutConsequences(diagnoses: Diagnosis[]): Diagnosis[] {
  if (!diagnoses.some(({ blocksWishes }) => blocksWishes)) return diagnoses;
  return diagnoses
    .filter(
      ({ wish, steps, withConsent }) => !wish || [steps, withConsent].some((some) => some?.length),
    )
    .map((diagnosis) => ({ ...diagnosis, wish: undefined }));
}

/** Runs every rule, and gives a repair key to each finding that has a remedy. */
export function diagnose(examination: Examination): KeyedDiagnosis[] {
  const uses = new Map<string, number>();
  const rules = [...commonRules, ...examination.doctor.rules];
  return withoutConsequences(rules.flatMap((rule) => runRule(rule, examination))).map(
    (diagnosis) => {
      if (!mendsUnasked(diagnosis) && !diagnosis.withConsent?.length) return diagnosis;
      const key = [diagnosis.id, diagnosis.subject ?? diagnosis.prefix].filter(Boolean).join(':');
      const use = (uses.get(key) ?? 0) + 1;
      uses.set(key, use);
      return { ...diagnosis, repairKey: use === 1 ? key : `${key}#${use}` };
    },
  );
}

export function mendsUnasked({ steps, wish }: Diagnosis): boolean {
  return wish !== undefined || (steps?.length ?? 0) > 0;
}

export function findingOf(diagnosis: KeyedDiagnosis): DoctorFinding {
  const { id, severity, message, evidence, fix, repairKey, prefix, environment } = diagnosis;
  return {
    id,
    severity,
    message,
    ...(evidence?.length && { evidence }),
    ...(fix && { fix }),
    ...(prefix && { prefix }),
    ...(environment && { environment }),
    ...(diagnosis.package && { package: diagnosis.package }),
    ...(repairKey && { repairKey }),
    ...(repairKey && !mendsUnasked(diagnosis) && { needsConsent: true }),
  };
}

export function worstFirst<T extends Finding>(findings: T[]): T[] {
  return findings.toSorted(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  );
}

export function examine(snapshot: Snapshot, inspection: Inspection): Checkup {
  const examination = examinationOf(snapshot, inspection);
  const findings = worstFirst(diagnose(examination).map(findingOf));
  const toolkits = snapshot.toolkits.map((toolkit): ToolkitHealth => {
    const worst = findings.find(({ prefix }) => prefix === toolkit.prefix)?.severity ?? 'info';
    return {
      toolkit,
      health: ({ error: 'broken', warning: 'attention', info: 'healthy' } as const)[worst],
      ...(inspection.toolkits.some((one) => one.prefix === toolkit.prefix && one.isGone) && {
        isGone: true,
      }),
    };
  });
  const views = examination.views.map(describeView);
  const environments = inspection.pythons.flatMap(summariseEnvironment);
  return { snapshot, findings, copies: inspection.copies, views, toolkits, environments };
}
