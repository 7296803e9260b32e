import type { Plan } from '../../../shared/model/plan';
import type { Progress, Report } from '../../../shared/model/progress';
import { log } from '../../common/log';

export function logPlan({ title, downloads = [], findings }: Plan): void {
  log(`Plan: ${title.en}`);
  for (const { url, size } of downloads) log(`Archive: ${url} (${size} bytes)`);
  for (const { severity, id, message } of findings) log(`${severity} ${id}: ${message.en}`);
}

function lineFor(progress: Progress): string | null {
  switch (progress.kind) {
    case 'elevation':
      return progress.isWaiting ? 'Asking for administrator rights' : 'The prompt has closed';
    case 'step':
      return `Step ${progress.index + 1} of ${progress.count}: ${progress.summary.en}`;
    case 'download':
    case 'unpack':
      return progress.bytes < progress.size ? null : `${progress.component}: ${progress.kind} done`;
    case 'stalled':
      return `${progress.component}: waiting, as ${progress.reason.en}`;
    case 'log':
      return progress.message.en;
    case 'checking':
      return null;
    case 'check':
      return `Check ${progress.check.id}: ${progress.check.status}. ${progress.check.message.en}`;
  }
}

/** Passes progress on, and logs it. */
export function logging(report: Report): Report {
  return (progress) => {
    const line = lineFor(progress);
    if (line !== null) log(line);
    report(progress);
  };
}
