import type { PlanReview } from '../../shared/model/choices';
import type { Intent } from '../../shared/model/intent';
import type { Licence, Outcome } from '../../shared/model/plan';
import type { Language, Text } from '../../shared/text';

export interface OptionDefinition {
  /** As commander writes them: `--cuda <version>`. */
  flags: string;
  description: Text;
  /** Matched whatever the letter case, spaces and quotes. */
  choices?: readonly string[];
  /** The option may be repeated or hold a comma-separated list; its value is an array. */
  isList?: boolean;
}

export const exitCodes = { done: 0, failed: 1, usage: 2, gpuNotChecked: 3 } as const;

export interface CarriedOut extends PlanReview {
  outcome: Outcome;
}

/** One run of the command line. */
export interface Invocation {
  language: Language;
  isJson: boolean;
  isDryRun: boolean;
  /** See `takesCommand`. */
  command: string[];
  say: (text: Text) => string;
  /** Writes the result: `json` with each Text in the chosen language, or else the lines. */
  result(json: object, lines: () => string[]): void;
  /** Writes a line of progress to standard error. */
  note(text: Text): void;
  /** Asks; true at once with --yes. With no terminal it throws. */
  confirm(question: Text): Promise<boolean>;
  /** Shows the licences; throws unless --accept-license is given or the user says yes. */
  acceptLicences(licences: Licence[]): Promise<void>;
  /**
   * The whole flow for a command that changes the machine: recovery, plan, review, licences,
   * consent, apply, verify. With --dry-run it stops after the review, and nothing has changed.
   */
  carryOut(intent: Intent): Promise<CarriedOut>;
}

export interface CommandDefinition<Options = never> {
  name: string;
  summary: Text;
  /** Each name as commander writes it: `<version>`, `[file]`. `choices` are what Tab offers. */
  arguments?: { name: string; description: Text; choices?: readonly string[] }[];
  /** Besides --json and --lang, which every command has. */
  options?: OptionDefinition[];
  /** What follows `--` is another program's command line, of which we read nothing. */
  takesCommand?: boolean;
  /** Adds --yes, --dry-run and --accept-license. */
  changesMachine?: boolean;
  examples?: string[];
  /** Returns the exit code. A thrown Failure is printed, and exits with 1 or 2. */
  run(invocation: Invocation, options: Options, args: (string | undefined)[]): Promise<number>;
}
