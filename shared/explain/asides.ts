import { isError, reportsNothing } from './innocent-lines';
import type { Log, Match } from './log';
import { re, type Pattern } from './pattern';

const TRACEBACK = re`traceback most recent`;
const EXCEPTION = re`(?<=[a-z.])(?<!dl)(error|exception):`;
const SERVING = re`running on (local url|http)|to see the gui go to`;
/** A later line takes the complaint back. */
const RETRACTION = re`ok to ignore the error above|we shall now use`;
const RETRACTION_REACH = 600;

const WARNING = /(?<!\w)(?:\w*warnings?|warn|info)\b|\[(?:nemo )?w[\]: \d]|(?:^|\d: )w[ \d]|警告/;
/** TensorFlow goes on after these, whatever level it gives them. */
const TENSORFLOW_PROBE = /dso_loader|cudart_stub|cuda_diagnostics|cupti_|failed call to cuinit/;
/** DeepSpeed tries to link its optional parts at each start. */
const LINK_PROBE = /libcufile\.so|-laio/;
const FALLBACK =
  /fall(?:ing|s)? ?back|using [\w -]{1,40} instead|, skipping|you can ignore this|回退/;
/** To go on without CUDA is the very fault that people ask about. */
const GPU_LOST = /cpu|software|libx26|vulkan|opencl|directml|gpu (?:support|acceleration)/;
/** Parts that their programs do without, though the line does not say so. */
const OPTIONAL_PART =
  /disabling parallel compilation|get ptxas version|dlerror: (?:lib)?cupti|import triton kernels|ignore import error|load the custom kernel|load image python extension|attention will not be available|lamb or fused_adam/;

/** A routine line that names the device in use, which may be the one that was meant. */
const STATUS = /^\W*applied providers/;

/** A launcher's report that its child failed. */
const WRAPPER = /calledprocesserror|childfailederror|root cause|exit (?:code|status)/;
const GPU_CODE = /cuda|cudnn|nvcc|nvidia|bitsandbytes|xformers|triton|cpp_extension/;
/** What a missing GPU, library or compiler turns into further on. */
const CONSEQUENCE =
  /gpu|cpu|device|driver|cublas|nccl|nvml|tensorrt|flash|kernel|provider|backend|engine|half|float16|dll|\.so\b|symbol|winerror|build|compil|import|inspect|nameerror|nonetype|_status_|internal|unknownerror|algorithm|graph execution|\b_\w|(?:ops|_ext)\b/;

function isWarning({ line }: Match): boolean {
  return [WARNING, TENSORFLOW_PROBE, LINK_PROBE].some((kind) => kind.test(line));
}

function everyMatch(log: Log, pattern: Pattern): Match[] {
  const found: Match[] = [];
  log.find(pattern, true, (match) => {
    found.push(match);
    return false;
  });
  return found;
}

/** The exception that ended the program, if no fault of the set-up would raise it. */
function unrelatedEnd(log: Log): Match | undefined {
  const end = everyMatch(log, EXCEPTION).findLast(
    (one) => !isWarning(one) && !reportsNothing(one) && !WRAPPER.test(one.line),
  );
  return end && !GPU_CODE.test(end.before + end.line) && !CONSEQUENCE.test(end.line)
    ? end
    : undefined;
}

/**
 * Tells the complaints that the program outlived: it did without an optional part, or it went on
 * and died of something else. `ownFailures` are its known bugs and its lack of memory.
 * A vague complaint is outlived by any traceback.
 */
export function asideReader(
  log: Log,
  ownFailures: Match[],
): (match: Match, isVague: boolean) => boolean {
  const traceback = log.find(TRACEBACK, true, () => true);
  const serving = log.find(SERVING, true, () => true);
  const retractions = everyMatch(log, RETRACTION);
  const ends = [unrelatedEnd(log) ?? [], ownFailures.filter((one) => !isWarning(one))].flat();
  return (match, isVague) => {
    const { line, offset, lastOffset } = match;
    if (retractions.some((one) => one.offset >= offset && one.offset - offset < RETRACTION_REACH))
      return true;
    // A shell's "not found" has no mark of an error, and any exception can follow from it.
    const isRemark = !isError(match) && !/: (?:command )?not found|not recognized/.test(line);
    if (isVague && isRemark && traceback) return true;
    if (OPTIONAL_PART.test(line) || STATUS.test(line)) return true;
    if ((isRemark || isWarning(match)) && FALLBACK.test(line) && !GPU_LOST.test(line)) return true;
    // A web program that merely imports TensorFlow.
    if (TENSORFLOW_PROBE.test(line) && serving && offset < serving.offset) return true;
    const wentOn = isWarning(match) || (isRemark && offset < (traceback?.offset ?? 0));
    return wentOn && ends.some((end) => end.offset > lastOffset);
  };
}
