import type { AddOnError, Cause, Sign, Signs, Wording } from './cause';
import { causes } from './causes';
import { wordings } from './causes/wordings';
import { harmlessMessage, programBug } from './no-fault';
import { programs } from './programs';
import type { Program } from './programs/program';

/** One sign, with what it points to and how firmly. */
export interface Clue {
  cause: Cause;
  sign: Sign;
  strength: number;
  /** Where a program lists it. */
  source?: { program: Program; error: AddOnError };
  /** Where it has a mend of its own in any program. */
  wording?: Wording;
}

type Lists = Signs & Pick<Wording, 'leads'>;
type Strengths = Partial<Record<keyof Lists, number>>;

// One scale for all clues: the strongest in a text decides the verdict.
export const FAULT = { proofs: 8, signs: 7, hints: 4, resemblances: 0 };
const BUG = { proofs: FAULT.proofs, signs: 6, hints: 2 };
const HARMLESS = { signs: 5, hints: 1 };
const WORDING = { signs: FAULT.signs, hints: FAULT.hints, leads: 2.5 };
/** A program's harmless hint excuses its own line, and hides no failure on another. */
const OWN_HARMLESS = { ...FAULT, hints: HARMLESS.hints };
/** A failure that we cannot explain. */
export const UNCLEAR = 3;
/** A resemblance in a line that calls itself an error outweighs harmless lines around it. */
export const RESEMBLES_ERROR = 1.5;
/** The most that a complaint counts when the program outlived it. */
export const ASIDE = 1.25;

function cluesOf(cause: Cause, signs: Lists, strengths: Strengths): Clue[] {
  return Object.entries(strengths).flatMap(([kind, strength]) =>
    (signs[kind as keyof Lists] ?? []).map((sign) => ({ cause, sign, strength })),
  );
}

function cluesOfProgram(program: Program): Clue[] {
  return (program.errors ?? []).flatMap((error) =>
    [...causes, harmlessMessage]
      .filter(({ id }) => id === error.cause)
      .flatMap((cause) => cluesOf(cause, error, cause === harmlessMessage ? OWN_HARMLESS : FAULT))
      .map((clue) => ({ ...clue, source: { program, error } })),
  );
}

function cluesOfWording(wording: Wording): Clue[] {
  return causes
    .filter(({ id }) => id === wording.cause)
    .flatMap((cause) => cluesOf(cause, wording, WORDING))
    .map((clue) => ({ ...clue, wording }));
}

export function allClues(): Clue[] {
  return [
    ...programs.flatMap(cluesOfProgram),
    ...wordings.flatMap(cluesOfWording),
    ...causes.flatMap((cause) => cluesOf(cause, cause, FAULT)),
    ...cluesOf(programBug, programBug, BUG),
    ...cluesOf(harmlessMessage, harmlessMessage, HARMLESS),
  ];
}
