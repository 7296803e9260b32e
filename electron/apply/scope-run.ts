import { chmod, rm } from 'node:fs/promises';
import { Failure } from '../../shared/failure';
import { applyMessages } from '../../shared/messages/apply';
import type { Scope } from '../../shared/model/basics';
import { toFailure } from '../common/failures';
import { os } from '../os';
import { CreatedFolders, makeFolders } from './created-folders';
import type { StepContext } from '../os/handlers';
import { Journal } from '../store/journal';
import { readLedger } from '../store/ledger';
import {
  headerFile,
  journalFile,
  runsFolder,
  type RunHeader,
  type RunRequest,
} from '../store/runs';
import { abort, settleInterrupted, tidyUp } from './settle';
import { stepHandler } from './steps';
import { JournaledTransaction } from './transaction';
import type { Step } from '../../shared/model/steps';

export type RunContext = Omit<StepContext, 'transaction' | 'runStep'>;

/** One scope's half of a run, in this process or in the elevated one. */
export interface ScopeRun {
  /** Takes the lock, settles interrupted runs and starts the journal. */
  begin(request: RunRequest): Promise<void>;
  runSteps(): Promise<void>;
  commit(): Promise<void>;
  /** Safe at any point before `commit`. */
  rollBack(): Promise<void>;
  close(): Promise<void>;
}

interface Begun {
  header: RunHeader;
  journal: Journal;
  folders: CreatedFolders;
  transaction: JournaledTransaction;
}

async function headerFor(request: RunRequest, scope: Scope): Promise<RunHeader> {
  const { steps } = request.plan;
  const inverses = await Promise.all(
    steps.map(async (step, index) =>
      step.scope === scope
        ? ((await stepHandler(step).inverse?.(step, steps.slice(0, index))) ?? null)
        : null,
    ),
  );
  const header: RunHeader = { format: 1, ...request, inverses };
  if (scope === 'user') return header;
  // The system store is readable by all, and a source's address may hold a password.
  return JSON.parse(JSON.stringify(header).replace(/(https?:\/\/)[^/"]*@/gi, '$1')) as RunHeader;
}

export class LocalScopeRun implements ScopeRun {
  private unlock: (() => void) | null = null;
  private begun: Begun | null = null;
  /** The run whose journal here is only a witness. */
  private witnessed: string | null = null;

  constructor(
    private readonly scope: Scope,
    private readonly context: RunContext,
    /**
     * An elevated half rolls itself back when we are killed, which would leave no sign of the crash.
     * So this half keeps a journal open beside it even with no steps, and removes it at the end.
     */
    private readonly isWitness = false,
  ) {}

  async begin(request: RunRequest): Promise<void> {
    const { scope } = this;
    const store = os.folders().stores[scope];
    await makeFolders([runsFolder(store)], scope);
    // A source's address may hold a password.
    if (scope === 'user' && os.hasUnixFiles) await chmod(store, 0o700);
    this.unlock = await os.tryLock(store);
    if (!this.unlock) throw new Failure('busy', applyMessages.busy());
    const folders = await CreatedFolders.read(store, scope);
    await settleInterrupted(scope, folders, this.context.report);
    const changes = request.plan.steps.filter((step) => step.kind !== 'recover');
    if (!changes.some((step) => step.scope === scope)) {
      if (!this.isWitness || changes.length === 0) return;
      await Journal.begin(store, await headerFor(request, scope));
      this.witnessed = request.run;
      return;
    }
    const header = await headerFor(request, scope);
    const ledger = await readLedger(store);
    const journal = await Journal.begin(store, header);
    const transaction = new JournaledTransaction(
      scope,
      journal,
      ledger,
      folders,
      this.context.report,
    );
    this.begun = { header, journal, folders, transaction };
  }

  async runSteps(): Promise<void> {
    if (!this.begun) return;
    const { header, transaction } = this.begun;
    const { report, signal } = this.context;
    const { steps } = header.plan;
    const { inverses } = header;
    const runStep = (step: Step): Promise<void> =>
      stepHandler(step).run(step, { ...this.context, transaction, runStep });
    for (const [index, step] of steps.entries()) {
      if (step.scope !== this.scope) continue;
      signal.throwIfAborted();
      report({ kind: 'step', index, count: steps.length, summary: step.summary });
      transaction.undoneBy = inverses[index] ? index : undefined;
      try {
        await runStep(step);
      } catch (error) {
        if (!step.isOptional || signal.aborted) throw error;
        const reason = toFailure(error).text;
        const message = applyMessages.goingOn({ reason });
        report({ kind: 'log', message, isNotice: true, failedStep: { index, reason } });
      }
    }
    transaction.undoneBy = undefined;
    await transaction.saveLedger();
  }

  async commit(): Promise<void> {
    if (!this.begun) return;
    const { journal, folders } = this.begun;
    await journal.enter('committed');
    this.begun = null;
    await tidyUp(journal, this.scope, folders, 'done').catch((error: unknown) => {
      const message = applyMessages.cleanupPending({ reason: toFailure(error).text });
      this.context.report({ kind: 'log', message });
    });
  }

  async rollBack(): Promise<void> {
    if (!this.begun) return;
    const { journal, folders } = this.begun;
    this.begun = null;
    await abort(journal, this.context.report);
    await tidyUp(journal, this.scope, folders, 'rolled-back');
  }

  async close(): Promise<void> {
    const store = os.folders().stores[this.scope];
    const run = this.witnessed;
    for (const file of run ? [journalFile(store, run, 'open'), headerFile(store, run)] : []) {
      // One that stays is settled by the next run.
      await rm(file).catch(() => undefined);
    }
    this.unlock?.();
    this.unlock = null;
  }
}
