import { withoutSecrets } from '../../shared/secrets';

const LONGEST_ENTRY = 8000;
const MOST_WAITING = 200;

/** A command that only looks leaves no file, so its lines wait here in case it breaks. */
const waiting: string[] = [];

let write = (entry: string): void => {
  if (waiting.push(entry) > MOST_WAITING) waiting.splice(1, 1);
};

export function log(text: string): void {
  write(`${new Date().toISOString()} ${withoutSecrets(text).slice(0, LONGEST_ENTRY)}\n`);
}

/** Sends the lines so far, and all later ones, to a writer that never throws. */
export function sendLogTo(writer: (entries: string) => void): void {
  write = writer;
  if (waiting.length > 0) write(waiting.splice(0).join(''));
}
