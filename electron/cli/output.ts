import { Failure } from '../../shared/failure';
import { cliMessages as messages } from '../../shared/messages/cli';
import { surroundingsMessages } from '../../shared/messages/surroundings';
import type { Plan } from '../../shared/model/plan';
import { sayInTerminal } from '../../shared/terminal-text';
import { isText, type Language, type Text } from '../../shared/text';
import { forStream, paintLabel } from './paint';
import { planJson } from './plan-output';

/** A plan that may not run. Its JSON still shows the plan, with the findings that stop it. */
export class RefusedPlan extends Failure {
  constructor(
    { code, text, isUsage }: Failure,
    readonly plan: Plan,
  ) {
    super(code, text, isUsage);
  }
}

/** Results go to standard output, all else to standard error. */
export class Output {
  private delivery: Promise<NodeJS.ErrnoException | null> = Promise.resolve(null);

  constructor(
    readonly language: Language,
    readonly isJson: boolean,
  ) {}

  readonly say = (text: Text): string => sayInTerminal(text, this.language);

  readonly result = (json: object, lines: () => string[]): void => {
    const text = this.isJson
      ? JSON.stringify(json, (_, value: unknown) => (isText(value) ? this.say(value) : value), 2)
      : forStream(process.stdout, lines().join('\n'));
    if (text === '') return;
    // A write that fills the disk halfway reports nothing, but the next one does.
    for (const part of [text, '\n']) this.write(part);
  };

  readonly write = (text: string): void => {
    const written = new Promise<Error | null>((done) => {
      process.stdout.write(text, (error) => done(error ?? null));
    });
    this.delivery = this.delivery.then((earlier) => earlier ?? written);
  };

  /** A result that was lost is a failure, unless its reader left, as `head` does. */
  async requireDelivered(): Promise<void> {
    const error = await this.delivery;
    if (!error || error.code === 'EPIPE' || error.code === 'EOF') return;
    throw new Failure(
      'output-lost',
      surroundingsMessages.outputLost({ code: error.code ?? error.message }),
    );
  }

  readonly note = (text: Text): void => {
    this.noteLines([this.say(text)]);
  };

  noteLines(lines: string[]): void {
    for (const line of lines)
      process.stderr.write(`${forStream(process.stderr, line, this.isJson)}\n`);
  }

  failure(failure: Failure): void {
    const { code, text: message } = failure;
    this.noteLines([paintLabel('error', this.say(messages.error({ message })))]);
    const plan = failure instanceof RefusedPlan ? failure.plan : null;
    const shown = plan && planJson(plan, { changed: false, findings: plan.findings, checks: [] });
    this.result({ error: { code, message }, ...shown }, () => []);
  }
}
