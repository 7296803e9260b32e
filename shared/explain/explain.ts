import { formatBytes } from '../bytes';
import { Failure, usageFailure } from '../failure';
import { explainMessages as messages } from '../messages/explain';
import { fixMessages } from '../messages/explain-fixes';
import { MAX_LOG_BYTES, type ExplainedCause, type Explanation } from '../model/explanation';
import { sentences } from '../text';
import { asideReader } from './asides';
import type { Advice, Scene } from './cause';
import { allClues, ASIDE, FAULT, RESEMBLES_ERROR, UNCLEAR, type Clue } from './clues';
import { isError, isNoComplaint, reportsNothing } from './innocent-lines';
import { lineNumbers, Log, type Match } from './log';
import { harmlessMessage, programBug, unclearFailure } from './no-fault';
import { programs } from './programs';
import { namingItsShell } from './remedies';
import { particularsOf, sceneReader } from './scene';

interface Sighting extends Clue {
  match: Match;
  /** The program outlived it, so it gives a lead and no verdict. */
  isAside?: true;
}

/** Lines that start within this many characters belong to one error. */
const ONE_ERROR = 400;

export function logTooLarge(): Failure {
  return new Failure('log-too-large', messages.tooLarge({ limit: formatBytes(MAX_LOG_BYTES) }));
}

/** What an error or a log shows. `here` is the system that it came from, unless it names another. */
export function explain(text: string, here?: Scene['system']): Explanation {
  if (text.length > MAX_LOG_BYTES) throw logTooLarge();
  if (!/\S/.test(text)) throw usageFailure('nothing-to-explain', messages.nothingToExplain());
  const log = new Log(text);
  const sightings = sightingsIn(log);
  const [first, ...others] = rank(sightings);
  if (!first) return { verdict: 'unknown', summary: fixMessages.unknown(), causes: [] };

  const isFirm = first.strength >= FAULT.hints;
  const rest = isFirm && first.cause.id !== 'none' ? others : [];
  const shown = [
    first,
    ...rest.filter(({ cause, strength }) => cause.id !== 'none' && strength >= FAULT.hints),
  ];
  const lines = lineNumbers(
    text,
    shown.map(({ match }) => match.lastOffset),
  );
  const sceneAt = sceneReader(text, log.plain, here);
  const advised = shown.map((sighting) => {
    const scene = sceneAt(sighting.match);
    const own = sightings.find((other) => other.source && isSameError(other, sighting))?.source;
    if (own) scene.package = own.program.id;
    const wording = sightings.find(
      (other) => other.wording && isSameError(other, sighting),
    )?.wording;
    const advice = own?.error.advise(scene) ?? wording?.advise(scene) ?? adviceFor(sighting, scene);
    return { advice, cause: describe(sighting, scene, advice, lines) };
  });
  const isFault = first.cause.isSetupFault ?? !advised[0]?.advice.isHarmless;
  if ((first.isAside && isFault) || (!isFirm && first.cause.isLead))
    return {
      verdict: 'unknown',
      summary: fixMessages.onlyLead(),
      causes: [],
      lead: advised[0]?.cause,
    };
  const fault = isFirm ? messages.setupFault() : messages.perhapsSetupFault();
  return {
    verdict: isFault ? 'setup-fault' : 'no-setup-fault',
    summary: isFault ? fault : messages.noSetupFault(),
    causes: advised.map(({ cause }) => cause),
  };
}

function isSameError(one: Sighting, other: Sighting): boolean {
  return one.cause === other.cause && Math.abs(one.match.offset - other.match.offset) < ONE_ERROR;
}

function sightingsIn(log: Log): Sighting[] {
  const clues = allClues();
  const sight = (clue: Clue, accepts: (match: Match) => boolean): Sighting[] => {
    const isLoose = clue.strength === FAULT.resemblances;
    const match = log.find(clue.sign[0], isLoose, (one) => !reportsNothing(one) && accepts(one));
    return match ? [{ ...clue, match }] : [];
  };
  const firm = clues.filter(({ strength }) => strength > FAULT.resemblances);
  const excuses = firm.filter(isOwnExcuse).flatMap((clue) => sight(clue, () => true));
  const isBlamable = ({ offset }: Match): boolean =>
    !excuses.some(({ match }) => match.offset <= offset && offset <= match.lastOffset);
  const all = [
    ...excuses,
    ...firm.filter((clue) => !isOwnExcuse(clue)).flatMap((clue) => sight(clue, isBlamable)),
  ];
  // A failure that we cannot explain must not pass as harmless because of a line beside it.
  const isUnclear = log.find(unclearFailure, true, isBlamable) !== undefined;
  const isAside = asideReader(
    log,
    all.filter(isOwnFailure).map(({ match }) => match),
  );
  const weigh = (one: Sighting): Sighting => {
    if (one.cause.id === 'none' || !isAside(one.match, one.strength === FAULT.resemblances))
      return one;
    // The same words may come again, in the error that stops the program.
    const [again] = sight(
      one,
      (match) => isBlamable(match) && !isAside(match, true) && isError(match),
    );
    return again ?? { ...one, strength: Math.min(one.strength, ASIDE), isAside: true };
  };
  const listed = all.filter((one) => !(isUnclear && isWeakExcuse(one))).map(weigh);
  if (listed.some(({ strength }) => strength >= FAULT.hints)) return listed;

  const complains = (one: Match): boolean =>
    !isNoComplaint(one) &&
    isBlamable(one) &&
    !all.some(({ match, wording }) => !wording && match.offset === one.offset);
  const resemblances = clues
    .filter(({ strength }) => strength === FAULT.resemblances)
    .filter(({ cause: { needs } }) => !needs || log.find(needs, true, () => true))
    .flatMap((clue) => sight(clue, complains))
    .map((one) => (isError(one.match) ? { ...one, strength: RESEMBLES_ERROR } : one))
    .map(weigh);
  const isKnownToProgram = ({ match }: Sighting): boolean =>
    resemblances.some((own) => own.source && Math.abs(own.match.offset - match.offset) < ONE_ERROR);
  return [...listed.filter((one) => !(one.wording && isKnownToProgram(one))), ...resemblances];
}

/** A line that its own program calls harmless. */
function isOwnExcuse({ cause, source }: Clue): boolean {
  return cause === harmlessMessage && source !== undefined;
}

/** A bug or a full GPU, which shows that the program got past its warnings. */
function isOwnFailure({ cause, strength }: Clue): boolean {
  return cause.isSetupFault === false && cause !== harmlessMessage && strength >= FAULT.hints;
}

/** A harmless line, or a hint of a bug that is not itself the exception. */
function isWeakExcuse({ cause, strength, match }: Sighting): boolean {
  const isHint = cause === programBug && strength < UNCLEAR;
  return cause === harmlessMessage || (isHint && !match.line.includes('runtimeerror'));
}

/** Each cause's best sighting: the firmest first, then the earliest, and roots before results. */
function rank(sightings: Sighting[]): Sighting[] {
  const left = sightings
    .toSorted(
      (a, b) =>
        b.strength - a.strength || vagueness(a) - vagueness(b) || a.match.offset - b.match.offset,
    )
    .filter(({ cause }, index, all) => all.findIndex((other) => other.cause === cause) === index);
  const ranked: Sighting[] = [];
  while (left.length > 0) {
    const root = left.findIndex((result) => !left.some((other) => accountsFor(other, result)));
    ranked.push(...left.splice(Math.max(root, 0), 1));
  }
  return ranked;
}

function vagueness({ cause }: Sighting): number {
  return Number(cause.isVague ?? false) + Number(cause.needs !== undefined);
}

function accountsFor(root: Sighting, result: Sighting): boolean {
  const isFirmEnough = root.strength >= Math.min(result.strength, FAULT.signs);
  return isFirmEnough && (root.cause.leadsTo?.includes(result.cause.id) ?? false);
}

/** The program at fault knows better than the cause does. */
function adviceFor({ cause }: Sighting, scene: Scene): Advice {
  const own = programs
    .filter(({ id, packages }) => [id, ...packages].includes(scene.package ?? ''))
    .flatMap(({ errors = [] }) => errors.filter(({ mends }) => mends?.includes(cause.id)));
  return own.map((error) => error.advise(scene)).find(Boolean) ?? cause.advise?.(scene) ?? {};
}

function describe(
  { cause, match }: Sighting,
  scene: Scene,
  { meaning = cause.meaning, note, fix = cause.fix }: Advice,
  lines: Map<number, number>,
): ExplainedCause {
  return {
    id: cause.id,
    title: cause.title,
    message: note ? sentences(meaning, note) : meaning,
    fix: namingItsShell(fix),
    avoid: cause.avoid,
    evidence: { line: lines.get(match.lastOffset) ?? 1, text: match.excerpt },
    particulars: particularsOf(scene),
  };
}
