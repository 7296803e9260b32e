import { randomUUID } from 'node:crypto';
import { Failure } from '../../shared/failure';
import type { PlanTicket, RequestOf } from '../../shared/ipc';
import { appMessages as messages } from '../../shared/messages/wizard-app';
import type { Intent } from '../../shared/model/intent';
import type { HostComparison } from '../../shared/model/other-host';
import type { Outcome } from '../../shared/model/plan';
import type { Progress } from '../../shared/model/progress';
import {
  archivesOfPlan,
  compareHostsFor,
  PauseSwitch,
  planChange,
  runPlan,
  type Look,
} from '../engine';
import { ProgressBatcher } from './progress-batcher';

/** Holds the plan that is under review, and runs it once, when the page names it. */
export class PlanDesk {
  private reviewed: PlanTicket | null = null;
  /** Unlike `reviewed`, it outlasts its run. */
  private latest: { ticket: PlanTicket; hosts?: Promise<HostComparison | null> } | null = null;
  private latestFinalId = '';
  private running: { cancellation: AbortController; pause: PauseSwitch } | null = null;

  constructor(private readonly sendProgress: (reports: Progress[]) => void) {}

  async make(intent: Intent, look: Look, isFinal: boolean): Promise<PlanTicket> {
    const id = randomUUID();
    if (isFinal) this.latestFinalId = id;
    const { seen: _seen, hasRecovered: _recovered, ...review } = await planChange(intent, { look });
    const ticket = { id, ...review, archives: await archivesOfPlan(review.plan) };
    // A slow, older request must not take the place of the plan on the screen.
    if (id === this.latestFinalId) {
      this.reviewed = ticket;
      this.latest = { ticket };
    }
    return ticket;
  }

  async run({ id, acceptsLicences }: RequestOf<'plan:run'>): Promise<Outcome> {
    if (this.running) throw new Failure('busy', messages.alreadyRunning());
    if (this.reviewed?.id !== id) throw new Failure('plan-expired', messages.planExpired());
    const { plan, licencesToAccept } = this.reviewed;
    if (licencesToAccept.length > 0 && !acceptsLicences) {
      throw new Failure('licence-not-accepted', messages.licenceNeeded());
    }
    this.reviewed = null;
    this.running = { cancellation: new AbortController(), pause: new PauseSwitch() };
    const batcher = new ProgressBatcher(this.sendProgress);
    try {
      return await runPlan(plan, {
        report: batcher.report,
        signal: this.running.cancellation.signal,
        pause: this.running.pause,
        hasTerminal: false,
      });
    } finally {
      batcher.flush();
      this.running = null;
    }
  }

  async compareHosts(id: string, isDown: boolean): Promise<HostComparison | null> {
    const { latest } = this;
    if (latest?.ticket.id !== id) return null;
    const { plan } = latest.ticket;
    // Review's answer may come after Install was pressed, so the next screen asks for it again.
    return isDown ? compareHostsFor(plan, true) : (latest.hosts ??= compareHostsFor(plan));
  }

  setPaused(isPaused: boolean): void {
    if (isPaused) this.running?.pause.pause();
    else this.running?.pause.resume();
  }

  cancel(): void {
    this.running?.cancellation.abort();
  }
}
