import { Failure } from '../../shared/failure';
import { otherHostMessages as messages } from '../../shared/messages/other-host';
import type { Finding } from '../../shared/model/finding';
import type { Intent } from '../../shared/model/intent';
import type { HostComparison } from '../../shared/model/other-host';
import type { Plan } from '../../shared/model/plan';
import type { Report } from '../../shared/model/progress';
import { change, option } from '../../shared/model/remedy';
import { withoutSecrets } from '../../shared/secrets';
import { sentences, type Text } from '../../shared/text';
import { compareHostsFor, compareHostsWithout } from '../engine';
import { askYesOrNo, hasTerminal } from './ask';
import type { CarriedOut } from './command';
import type { Output } from './output';
import { findingLines } from './plan-output';

/** While neither host answers, the other is tried again this often. */
const RETRY_AFTER_MS = 60_000;

/** Where one attempt at an intent lets the other host be offered. */
export interface HostWatch {
  /** Throws where the user takes the other host, and the attempt then starts anew. */
  beforeConsent(plan: Plan): Promise<void>;
  /** Passes progress on, and adds the offer to a download that has stalled. */
  during(report: Report): Report;
}

class OtherHostTaken extends Error {
  constructor(readonly source: string) {
    super(source);
  }
}

/** With the whole line to paste, unless that would show a password. */
function withLine({ message, better }: HostComparison, intent: Intent): Text {
  if (!better) return message;
  const words = JSON.stringify(intent);
  const isWhole = withoutSecrets(words) === words;
  const { source } = better;
  const line = change(Object.assign({}, intent, { source }));
  return { ...message, remedies: [isWhole ? line : option(`--source ${source}`)] };
}

class Attempt implements HostWatch {
  readonly findings: Finding[] = [];
  isOver = false;
  private plan: Plan | undefined;
  private nextTryAt = 0;

  constructor(
    private readonly intent: Intent,
    private readonly output: Output,
    private readonly mayAsk: boolean,
  ) {}

  async beforeConsent(plan: Plan): Promise<void> {
    this.plan = plan;
    const comparison = await compareHostsFor(plan);
    if (!comparison || (await this.ask(comparison))) return;
    const severity = comparison.better ? 'warning' : 'info';
    this.findings.push({ id: 'source-slow', severity, message: withLine(comparison, this.intent) });
    this.output.noteLines(findingLines(this.findings, this.output.say));
  }

  /** It asks nothing: a run that nobody watches must go on by itself when the host is back. */
  during(report: Report): Report {
    return (progress) => {
      report(progress);
      if (progress.kind !== 'stalled' || !this.plan || performance.now() < this.nextTryAt) return;
      this.nextTryAt = performance.now() + RETRY_AFTER_MS;
      compareHostsFor(this.plan, true).then(
        (comparison) => {
          if (!comparison?.better || this.isOver) return;
          this.nextTryAt = Infinity;
          const message = sentences(withLine(comparison, this.intent), messages.cancelFirst());
          report({ kind: 'log', message });
        },
        // The run has its own failure to tell.
        () => undefined,
      );
    };
  }

  async fail(error: unknown): Promise<never> {
    if (!(error instanceof Failure) || error.code !== 'source-unreachable') throw error;
    const comparison = this.plan
      ? await compareHostsFor(this.plan, true)
      : await compareHostsWithout(error.host ?? '', this.intent);
    if (!comparison || (await this.ask(comparison))) throw error;
    throw new Failure(error.code, sentences(error.text, withLine(comparison, this.intent)));
  }

  /** Whether the user was asked, and said no. */
  private async ask({ message, better }: HostComparison): Promise<boolean> {
    if (!better || !this.mayAsk) return false;
    this.output.note(message);
    if (await askYesOrNo(messages.question(better), this.output)) {
      throw new OtherHostTaken(better.source);
    }
    return true;
  }
}

/** Carries an intent out, and again from NVIDIA's other host if the user takes that offer. */
export async function offeringOtherHost(
  intent: Intent,
  setting: { output: Output; yes?: boolean; dryRun?: boolean },
  carryOut: (intent: Intent, hosts: HostWatch) => Promise<CarriedOut>,
): Promise<CarriedOut> {
  const { output, yes, dryRun } = setting;
  const attempt = new Attempt(intent, output, !yes && !output.isJson && hasTerminal());
  try {
    const done = await carryOut(intent, attempt)
      .finally(() => (attempt.isOver = true))
      .catch((error: unknown) => {
        if (dryRun) throw error;
        return attempt.fail(error);
      });
    const findings = [...done.outcome.findings, ...attempt.findings];
    return { ...done, outcome: { ...done.outcome, findings } };
  } catch (error) {
    if (!(error instanceof OtherHostTaken)) throw error;
    const moved = Object.assign({}, intent, { source: error.source });
    return offeringOtherHost(moved, setting, carryOut);
  }
}
