import type { EnvironmentItem } from '../../model/plan';
import { FISH_HOLD, SH_HOLD } from './hold';

export interface Assignment extends Pick<EnvironmentItem, 'variable' | 'value' | 'isEntry'> {
  /** Another toolkit's entry, which is added only as long as its folder is there. */
  isKept?: boolean;
}

export const HEADER =
  '# Written by GPUwright, which rewrites it on "gpuwright use". Do not edit it.';

/** It holds the user's flags too, so only its `-ccbin` is ours to replace. */
export const FLAGS_VARIABLE = 'NVCC_PREPEND_FLAGS';

function isFlag({ variable, isEntry }: Assignment): boolean {
  return variable === FLAGS_VARIABLE && !isEntry;
}

export function quoteForSh(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** In quotes only where it needs them. */
export function shellWord(word: string): string {
  return /^[\w@+=:,./-]+$/.test(word) ? word : quoteForSh(word);
}

export function quoteForFish(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}

/** Entries are put first one by one, so the one that must win comes last. */
function inScriptOrder(assignments: Assignment[]): Assignment[] {
  return assignments.toReversed();
}

const SH_PUT_FIRST = [
  'gpuwright_put_first() {',
  '  gpuwright_list=":$2:"',
  '  while :; do',
  '    case "$gpuwright_list" in',
  '      *":$1:"*) gpuwright_list="${gpuwright_list%%":$1:"*}:${gpuwright_list#*":$1:"}" ;;',
  '      *) break ;;',
  '    esac',
  '  done',
  '  gpuwright_list="${gpuwright_list#:}"',
  '  gpuwright_list="${gpuwright_list%:}"',
  '  gpuwright_list="$1${gpuwright_list:+:$gpuwright_list}"',
  '}',
];

const SH_SET_COMPILER = [
  'gpuwright_set_compiler() {',
  `  gpuwright_list=" \${${FLAGS_VARIABLE}-} "`,
  "  for gpuwright_flag in ' -ccbin ' ' -ccbin=' ' --compiler-bindir ' ' --compiler-bindir='; do",
  '    while [ "${gpuwright_list#*"$gpuwright_flag"}" != "$gpuwright_list" ]; do',
  '      gpuwright_rest="${gpuwright_list#*"$gpuwright_flag"}"',
  '      gpuwright_list="${gpuwright_list%%"$gpuwright_flag"*} ${gpuwright_rest#* }"',
  '    done',
  '  done',
  '  gpuwright_list="$1${gpuwright_list% }"',
  `  export ${FLAGS_VARIABLE}="\${gpuwright_list% }"`,
  '  unset gpuwright_flag gpuwright_rest',
  '}',
];

/** Earlier releases' scripts must still be recognised. */
interface Edition {
  keepsFlags: boolean;
  holdsChoice: boolean;
}

const CURRENT: Edition = { keepsFlags: true, holdsChoice: true };
const EDITIONS: Edition[] = [
  CURRENT,
  { keepsFlags: true, holdsChoice: false },
  { keepsFlags: false, holdsChoice: false },
];

type Render = (assignments: Assignment[], edition: Edition) => string;

/** The assignments, if they give this very script again. */
function confirmed(found: Assignment[], script: string, render: Render): Assignment[] | null {
  const original = inScriptOrder(found);
  return EDITIONS.some((edition) => render(original, edition) === script) ? original : null;
}

const renderSh: Render = (assignments, { keepsFlags, holdsChoice }) => {
  const hasFlag = keepsFlags && assignments.some(isFlag);
  const lines = inScriptOrder(assignments).map((assignment) => {
    const { variable, value, isEntry, isKept } = assignment;
    if (keepsFlags && isFlag(assignment)) return `gpuwright_set_compiler ${quoteForSh(value)}`;
    if (!isEntry) return `export ${variable}=${quoteForSh(value)}`;
    const line = `gpuwright_put_first ${quoteForSh(value)} "\${${variable}-}"; export ${variable}="$gpuwright_list"`;
    return isKept ? `if [ -d ${quoteForSh(value)} ]; then\n  ${line}\nfi` : line;
  });
  return [
    HEADER,
    ...(holdsChoice ? SH_HOLD : []),
    ...SH_PUT_FIRST,
    ...(hasFlag ? SH_SET_COMPILER : []),
    ...lines,
    `unset -f gpuwright_put_first${hasFlag ? ' gpuwright_set_compiler' : ''}`,
    'unset gpuwright_list',
    '',
  ].join('\n');
};

/** For sh, bash and zsh. Sourcing it again moves our entries to the front and doubles nothing. */
export function shScript(assignments: Assignment[]): string {
  return renderSh(assignments, CURRENT);
}

/** What a script of ours sets, in search order, even after an edit. */
export function assignmentsIn(script: string): Assignment[] {
  const pattern =
    /^(?: *gpuwright_put_first '(.*)' "\$\{(\w+)-\}";.*|(?:export (\w+)=|gpuwright_set_compiler )'(.*)')$/gm;
  return inScriptOrder(
    [...script.matchAll(pattern)].map(([line, entry, list, variable, value]) => ({
      variable: list ?? variable ?? FLAGS_VARIABLE,
      value: (entry ?? value ?? '').replaceAll(String.raw`'\''`, "'"),
      isEntry: list !== undefined,
      ...(line.startsWith(' ') && { isKept: true }),
    })),
  );
}

/** The assignments that a script of ours was made from; null for any other script. */
export function parseShScript(script: string): Assignment[] | null {
  return confirmed(inScriptOrder(assignmentsIn(script)), script, renderSh);
}

/** Whether a script of ours lets a nearer choice stand. */
export function holdsChoice(script: string): boolean {
  return script.includes(SH_HOLD.join('\n'));
}

const FISH_PUT_FIRST = [
  'function gpuwright_put_first --argument-names name entry',
  '    set -l others',
  '    for other in $$name',
  '        test "$other" = "$entry"; or set -a others $other',
  '    end',
  '    set -gx $name $entry $others',
  'end',
];

const FISH_SET_COMPILER = [
  'function gpuwright_set_compiler --argument-names name flag',
  String.raw`    set -l others (string replace -ra -- ' (-ccbin|--compiler-bindir)[ =]\S+' '' " $$name")`,
  '    set -gx $name (string trim -- "$flag$others")',
  'end',
];

const renderFish: Render = (assignments, { keepsFlags, holdsChoice }) => {
  const hasFlag = keepsFlags && assignments.some(isFlag);
  const commandOf = (assignment: Assignment): string => {
    if (keepsFlags && isFlag(assignment)) return 'gpuwright_set_compiler';
    return assignment.isEntry ? 'gpuwright_put_first' : 'set -gx';
  };
  return [
    HEADER,
    ...(holdsChoice ? FISH_HOLD : []),
    ...FISH_PUT_FIRST,
    ...(hasFlag ? FISH_SET_COMPILER : []),
    ...inScriptOrder(assignments).map((one) => {
      const line = `${commandOf(one)} ${one.variable} ${quoteForFish(one.value)}`;
      return one.isKept ? `if test -d ${quoteForFish(one.value)}\n    ${line}\nend` : line;
    }),
    `functions --erase gpuwright_put_first${hasFlag ? ' gpuwright_set_compiler' : ''}`,
    '',
  ].join('\n');
};

export function fishScript(assignments: Assignment[]): string {
  return renderFish(assignments, CURRENT);
}

export function parseFishScript(script: string): Assignment[] | null {
  const pattern = /^ *(gpuwright_put_first|gpuwright_set_compiler|set -gx) (\w+) '(.*)'$/gm;
  const assignments = [...script.matchAll(pattern)].map(([line, command, variable, value]) => ({
    ...(line.startsWith(' ') && { isKept: true }),
    variable: variable ?? '',
    value: (value ?? '').replace(/\\(.)/g, '$1'),
    isEntry: command === 'gpuwright_put_first',
  }));
  return confirmed(assignments, script, renderFish);
}

/** The body of our block in a start-up file. */
export function sourceForSh(script: string): string {
  return `if [ -f ${quoteForSh(script)} ]; then . ${quoteForSh(script)}; fi`;
}

export function sourceForFish(script: string): string {
  return `if test -f ${quoteForFish(script)}; source ${quoteForFish(script)}; end`;
}
