// Lines are painted whatever they are bound for, and `Output` takes the colour off where it is not wanted.
import { stripVTControlCharacters, styleText } from 'node:util';
import stringWidth from 'string-width';

const STYLES = {
  good: 'green',
  warning: 'yellow',
  error: 'red',
  info: 'cyan',
  strong: 'bold',
  faint: 'dim',
} as const;
export type Tone = keyof typeof STYLES;

export function paint(tone: Tone, text: string): string {
  // Node would ask standard output, and the text may be for standard error.
  return styleText(STYLES[tone], text, { validateStream: false });
}

/** Paints the word or words before a line's first colon, such as "Error:". */
export function paintLabel(tone: Tone, line: string): string {
  return line.replace(/^[^:：]*[:：]/, (label) => paint(tone, label));
}

/** Node knows of TERM and FORCE_COLOR, and would let the latter overrule NO_COLOR with a warning. */
export function showsColour(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && !process.env.NO_COLOR && stream.hasColors();
}

export function forStream(stream: NodeJS.WriteStream, text: string, isPlain = false): string {
  return !isPlain && showsColour(stream) ? text : stripVTControlCharacters(text);
}

/** Lines up the cells of rows. A Chinese character takes two places, and colour none. */
export function inColumns(rows: string[][]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => stringWidth(row[column] ?? '')));
  const pad = (cell: string, column: number): string =>
    cell + ' '.repeat(widthOf(column) - stringWidth(cell));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
