// A window outlives the terminal that started it, and must not take that one's variables for a new one's.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as z from 'zod';
import type { Environment } from '../../../shared/model/basics';

/** Carries a terminal's start to a window that is detached from it. */
const HANDED_ON = 'GPUWRIGHT_TERMINAL_START';
/** Linux's major device numbers for terminal windows. A desktop's own console is not among them. */
const PSEUDO_TERMINALS = { from: 136, to: 143 };

const startSchema = z.object({
  environment: z.record(z.string(), z.string()),
  isLogin: z.boolean(),
});
/** How a terminal starts its shell, before any start-up file or typed line. */
export type TerminalStart = z.infer<typeof startSchema>;

function startOfOwnTerminal(): TerminalStart | null {
  const stat = readFileSync('/proc/self/stat', 'utf8');
  const [, , , session, device] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const major = (Number(device) >> 8) & 0xfff;
  if (major < PSEUDO_TERMINALS.from || major > PSEUDO_TERMINALS.to) return null;
  const wordsIn = (file: string): string[] =>
    readFileSync(`/proc/${session ?? ''}/${file}`, 'utf8').split('\0');
  const [program = '', ...flags] = wordsIn('cmdline');
  if (!/^-?(bash|zsh|fish)$/.test(basename(program))) return null;
  const pairs = wordsIn('environ').map((entry) => /^([^=]+)=(.*)$/s.exec(entry)?.slice(1) ?? []);
  return {
    environment: Object.fromEntries(pairs.filter((pair) => pair.length > 0)) as Environment,
    isLogin: program.startsWith('-') || flags.includes('-l') || flags.includes('--login'),
  };
}

/** Null where no terminal started us, or where that is not this user's to read. */
function findStart(): TerminalStart | null {
  try {
    const handed = process.env[HANDED_ON];
    const start = handed ? startSchema.parse(JSON.parse(handed)) : startOfOwnTerminal();
    return start?.environment.HOME === process.env.HOME ? start : null;
  } catch {
    return null;
  }
}

let remembered: TerminalStart | null = null;

export function leaveTerminal(): Environment {
  remembered = findStart();
  Reflect.deleteProperty(process.env, HANDED_ON);
  return remembered ? { [HANDED_ON]: JSON.stringify(remembered) } : {};
}

/** A command goes on from the terminal that it was typed in; a window, from that terminal's start. */
export function newTerminalStart(): TerminalStart {
  return remembered ?? { environment: process.env as Environment, isLogin: false };
}
