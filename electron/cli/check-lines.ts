import { verifyCommandMessages as messages } from '../../shared/messages/verify-command';
import type { Check, FrameworkVersions } from '../../shared/model/check';
import { toText, type Text } from '../../shared/text';
import { paint } from './paint';

const INDENT = ' '.repeat(6);
const TONES = { pass: 'good', fail: 'error', skipped: 'warning' } as const;

function versionLines(versions: FrameworkVersions): Text[] {
  const shown = Object.fromEntries(
    Object.entries(versions).map(([name, value]) => [name, value ?? '-']),
  ) as Record<keyof FrameworkVersions, string>;
  return [messages.machineVersions(shown), messages.frameworkVersions(shown)];
}

function detailsOf({ versions, warning, fix, commands, commandsNote }: Check): Text[] {
  const byHand = [
    ...(commandsNote ? [commandsNote] : []),
    ...(commands ? [messages.toMend(), ...commands.map((command) => toText(`  ${command}`))] : []),
  ];
  return [
    ...(versions ? versionLines(versions) : []),
    ...(warning ? [messages.warning({ warning })] : []),
    ...(fix ? [fix] : byHand),
  ];
}

export function linesOfCheck(check: Check, say: (text: Text) => string): string[] {
  const { title, message, status } = check;
  const mark = paint(TONES[status], say(messages[status]()));
  return [
    say(messages.line({ title, message, status: mark })).replaceAll('\n', `\n${INDENT}`),
    ...detailsOf(check).map((detail) => INDENT + say(detail).replaceAll('\n', `\n${INDENT}`)),
  ];
}

export function tallyOf(checks: Check[]): Text {
  const count = (status: Check['status']): number =>
    checks.filter((check) => check.status === status).length;
  return messages.tally({ pass: count('pass'), fail: count('fail'), skipped: count('skipped') });
}

/** Checks as a terminal shows them, and then their tally. Nothing for no checks. */
export function checkLines(checks: Check[], say: (text: Text) => string): string[] {
  if (checks.length === 0) return [];
  return [...checks.flatMap((check) => linesOfCheck(check, say)), say(tallyOf(checks))];
}
