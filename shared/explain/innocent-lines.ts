import type { Match } from './log';

const INSTRUCTION = /^if (?:nvcc|cuda|cudnn|nvidia|the|you (?:see|get))\b[^.]*, /;
/** A notebook's traceback numbers the source around the line that ran, and marks that with an arrow. */
const SOURCE_NOT_RUN = /^\d+ (?:raise |f?"|warnings\.warn|print\(|# |if |assert )/;
const CHECK_PASSED = /(?:\.\.\. ?|\[ ?)(?:ok|okay|passed)\W{0,3}$/;

const REQUIREMENT =
  /requir|needs?\b|minimum|at least|or (?:newer|later|higher|above)|需要|要求|以上/;
const HEADING =
  /(?:requirements?|prerequisites?|dependencies|要求|依赖|前提条件)\W{0,3}(?::|$|requires|needs)/m;
const BULLET = /^(?:[-*•+]|\d[.)])\s/;
const GRIEVANCE =
  /error|fatal|exception|\bbut\b|however|you have|\bnot\b|n't|missing|too old|unmet|unsatisfied|warning|fail|错误|失败|但|未|不/;

/** Source code in a traceback, advice for another case, and reports of success. */
const NO_COMPLAINT =
  /^\W*(?:if|elif|in case|def|import|from|return|print|assert|export|raise)\b(?! ?error)|^\W*(?:如果|若)|^(?:#(?! ?error)|\/\/|-- found|file ")|(?<!not \w{0,9} ?|un)successfully|will be ignored|\bno (?:errors?|problems?|issues?|conflicts?)\b|optional|will still|can (?:safely )?(?:be )?ignore|not (?:required|needed)|无需|成功(?!加载|安装)/;

/** Instructions, lists of requirements and checks that passed use an error's words, and report none. */
export function reportsNothing({ line, before }: Match): boolean {
  // A start-up list of optional backends quotes why each one is off.
  if (/unavailable_reason(?!.{0,6}cuda not available)/.test(line)) return true;
  if ([INSTRUCTION, SOURCE_NOT_RUN, CHECK_PASSED].some((kind) => kind.test(line))) return true;
  // Ollama tries each CUDA runtime on PATH, and PhysX ships an ancient one.
  if (/physx\W{1,2}common\W{1,2}cudart/.test(line)) return true;
  const both = before + line;
  // xformers prints the traceback of its own probe, and goes on.
  if (/_is_triton_available/.test(before) && /no module named 'triton'/.test(line)) return true;
  return (
    (BULLET.test(line) || HEADING.test(both)) && REQUIREMENT.test(line) && !GRIEVANCE.test(both)
  );
}

/** A mere resemblance needs a line that complains. */
export function isNoComplaint({ line }: Match): boolean {
  return NO_COMPLAINT.test(line);
}

/** The mark of a line that stopped the program. */
export function isError({ line }: Match): boolean {
  return /error|fatal|exception|assertion|panic|abort|^e:|错误|报错|失败/.test(line);
}
