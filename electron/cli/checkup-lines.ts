import type { Checkup, DoctorFinding } from '../../shared/doctor/checkup';
import { soughtThings } from '../../shared/doctor/inspection';
import { describeToolkit } from '../../shared/doctor/preflight';
import { SOUGHT_NAMES, standingOf } from '../../shared/doctor/report';
import { doctorMessages as messages } from '../../shared/messages/doctor';
import { loadingMessages } from '../../shared/messages/loading';
import type { Text } from '../../shared/text';
import { paint } from './paint';

type Say = (text: Text) => string;

const HEALTH_TONES = { healthy: 'good', attention: 'warning', broken: 'error' } as const;

function fixOf({ fix, repairKey, needsConsent, isFutile }: DoctorFinding): Text[] {
  if (!fix) return [];
  if (!repairKey || isFutile) return [messages.fix({ fix })];
  return [needsConsent ? messages.consentFix({ fix }) : messages.repairFix({ fix })];
}

export function diagnosisLines(findings: DoctorFinding[], say: Say): string[] {
  return findings.flatMap((finding) => {
    const { id, severity, message, evidence = [] } = finding;
    return [
      say(messages.finding({ id, message, severity: paint(severity, say(messages[severity]())) })),
      ...evidence.map((line) => `    ${line}`),
      ...fixOf(finding).map((fix) => `  ${say(fix).replaceAll('\n', '\n    ')}`),
      '',
    ];
  });
}

function copyLines({ copies }: Checkup, say: Say): string[] {
  return soughtThings.flatMap((sought) => {
    const rows = copies[sought].map(
      (copy) => `${copy.path}  ${copy.version ?? '?'}  (${say(standingOf(copy))})`,
    );
    return (rows.length > 0 ? rows : [say(messages.noCopy())]).map(
      (row, index) => `  ${(index === 0 ? SOUGHT_NAMES[sought] : '').padEnd(8)}${row}`,
    );
  });
}

export function checkupLines(checkup: Checkup, say: Say): string[] {
  const { findings, toolkits } = checkup;
  const count = (wanted: DoctorFinding['severity']): number =>
    findings.filter(({ severity }) => severity === wanted).length;
  const [errors, warnings] = [count('error'), count('warning')];
  const mendable = findings.filter(({ repairKey }) => repairKey).length;
  return [
    ...toolkits.map(({ toolkit, health }) =>
      say(
        messages.toolkitHealth({
          toolkit: describeToolkit(toolkit),
          health: paint(HEALTH_TONES[health], say(messages[health]())),
        }),
      ),
    ),
    ...(toolkits.length > 0 ? [''] : []),
    paint('strong', say(messages.whichWins())),
    ...copyLines(checkup, say),
    '',
    paint('strong', say(loadingMessages.whoGets())),
    ...checkup.views.flatMap(({ title, lines }) => [
      `  ${say(title)}`,
      ...lines.map((line) => `    ${say(line)}`),
    ]),
    '',
    ...diagnosisLines(findings, say),
    errors + warnings > 0
      ? paint('strong', say(messages.tally({ errors, warnings })))
      : paint('good', say(messages.allWell())),
    ...(mendable > 0 ? [say(messages.runRepair({ count: mendable }))] : []),
  ];
}
