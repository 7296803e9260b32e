import { environmentMessages as messages } from '../messages/doctor-environment';
import type { Step } from '../model/steps';
import { sentences, type Text } from '../text';
import { evidenceOfVariable } from './environment';
import { settingLine, shellOf } from '../selection/typed-lines';
import type { Examination } from './rule';

/** The remedy for a variable that should not be set at all. */
export function unsetVariable(
  examination: Examination,
  name: string,
): { evidence: string[]; fix: Text; withConsent: Step[] } {
  const { snapshot, doctor } = examination;
  const value = snapshot.environment[name] ?? '';
  const remedy = {
    evidence: evidenceOfVariable(examination, name, value),
    fix: messages.removeVariable({ name }),
    withConsent: doctor.retract(snapshot, name, value),
  };
  if (!snapshot.linux) return remedy;
  const isFound = doctor.sourcesOf(snapshot, name, value).length > 0;
  const here = messages.inThisTerminal({ line: settingLine(shellOf(snapshot), name, null) });
  return { ...remedy, fix: sentences(isFound ? remedy.fix : messages.setElsewhere(), here) };
}
