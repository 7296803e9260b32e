import { formatBytes } from '../../shared/bytes';
import { cliMessages as messages } from '../../shared/messages/cli';
import type { Finding } from '../../shared/model/finding';
import type { Outcome, Plan } from '../../shared/model/plan';
import { totalSize } from '../../shared/plan/space';
import { sentences, type Text } from '../../shared/text';
import { archivesTakenBy } from '../engine';
import { paint, paintLabel } from './paint';

type Say = (text: Text) => string;

export function findingLines(findings: Finding[], say: Say): string[] {
  return findings.map(({ severity, message, fix }) =>
    paintLabel(
      severity,
      say(messages[severity]({ message: fix ? sentences(message, fix) : message })),
    ),
  );
}

/** Every change that a plan makes. Errors are left for the failure that follows. */
export function reviewLines(plan: Plan, say: Say): string[] {
  const steps = plan.steps.map(({ summary, scope, irreversible }) => {
    const marks = [
      ...(scope === 'system' ? [messages.asAdministrator()] : []),
      ...(irreversible ? [messages.irreversible()] : []),
    ];
    return `  - ${say(sentences(summary, ...marks))}`;
  });
  const archives = plan.steps.flatMap(archivesTakenBy);
  const size = messages.downloadSize({
    count: archives.length,
    size: formatBytes(plan.bytesToFetch ?? totalSize(archives)),
  });
  const [, ...furtherErrors] = plan.findings.filter(({ severity }) => severity === 'error');
  const notes = plan.findings.filter(({ severity }) => severity !== 'error');
  return [
    ...(plan.standing?.tone === 'warning' ? [plan.standing.title, plan.standing.message] : []).map(
      say,
    ),
    paint('strong', say(plan.title)),
    ...steps,
    ...(archives.length > 0 ? [`  ${say(size)}`] : []),
    ...findingLines([...notes, ...furtherErrors], say),
  ];
}

/** What --json prints for every command that runs a plan. */
export function planJson(plan: Plan, { changed, findings, checks }: Outcome): object {
  return {
    changed,
    cuda: plan.toolkit?.cuda ?? null,
    cudnn: plan.toolkit?.cudnn ?? null,
    prefix: plan.toolkit?.prefix ?? null,
    downloads: (plan.downloads ?? []).map(({ component, version, url, sha256, size }) => {
      return { component, version, url, sha256, size };
    }),
    steps: plan.steps.map(({ scope, summary, irreversible = false }) => {
      return { scope, summary, irreversible };
    }),
    environment: plan.environment ?? [],
    licenses: plan.licences ?? [],
    findings,
    checks,
  };
}
