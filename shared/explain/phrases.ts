import { re, unless, type Pattern } from './pattern';

// Turns of phrase that many programs share. The odd letters (ڲ, ҳ, ޷, ʶ) are what is left of the
// Chinese beside them when a GBK console's output is pasted or saved as UTF-8.

export const CANNOT = re`(could|can|did|does|do) n[o']?t|can't|unable to|fail(s|ed)? to`;

/** Follows the name of a file. */
export const IS_MISSING = re`((was|is|file|library) )?(not found|missing)|(could|can) ?n?[o']t be (found|loaded|opened|located)
  |no such file|cannot open shared|does not exist|image not found|无法打开共享|没有那个文件|找不到|未找到|不存在|丢失|缺失
  |est introuvable|nicht gefunden|aucun fichier|ne peut ouvrir|kann die shared|no se puede abrir|невозможно открыть
  |no existe el|нет такого файла|そのようなファイル|が見つか`;

/** Comes before the name of a file. */
export const CANNOT_FIND = re`${CANNOT} (find|locate|load|open|dlopen)|error (while )?(loading|opening)|missing
  |errno 2 no such file or directory|找不到|无法(找到|加载|打开|载入)|未找到|没有找到|缺少|丢失|ҳ|޷
  |не обнаружила|не удается (найти|открыть)|невозможно найти|ne peut trouver|impossible d.{0,3}(trouver|ouvrir)|no se puede encontrar`;

/** Follows the name of a command, in a shell's complaint. */
export const IS_NO_COMMAND = re`(command )?not found|(is )?not recognized|no such file|not in path
  |不是[内內]部或外部命令|\s*ڲ|项识别为|\s*ʶ|未找到|找不到命令|没有那个文件|命令未找到|commande introuvable|n'est pas reconnu
  |ist entweder falsch|befehl nicht gefunden|no se reconoce|orden no encontrada|não é reconhecido|comando não encontrado
  |non è riconosciuto|не является|команда не найдена|は、?内部コマンド|コマンドが見つか|은 는 내부|명령을 찾을 수`;

/** Any way to say that something is not there, for resemblances. */
export const ABSENT = re`${CANNOT} (\w+ly |auto )?(find|locate|load|open|dlopen|detect)
  |(not|n't) (\w+ly |been |be )?(found|installed|present|detected|loaded|located|available|accessible|visible)
  |missing|unavailable|unusable|absent|(load|loading|dlopen) (has )?fail|unsuccessful\b
  |找不到|(未|没有?|无法|不能|未能)(正确)?(找到|安装|加载|检测到|发现|识别)|检测不到|缺少|缺失|不可用|加载失败`;
export const UNSUPPORTED = re`(not|n't|no longer) (yet |currently |be )?(support(ed)?|compatible)|unsupported|incompatible|不(再|受)?支持|不兼容`;
export const DIFFERS = re`mismatch(es|ed)?|(not|n't) match|differs|different from|inconsistent|不匹配|不一致`;
export const TOO_OLD = re`(?<!(not|n't) )(too (old|low)|outdated|out of date)|(older|lower) than|not new enough|[过太][低旧老]`;
export const OR_NEWER = re`(or|and) (newer|later|higher|above|greater)|以上|更高`;

/** An operation, a data type or an optional part, and not the set-up as a whole. */
export const FEATURE = re`bf16|bfloat|fp\d|float\d|\bint[48]|dtype|p2p|peer|decod|attention|sdpa|algo|engine|benchmark
  |deterministic|operat(or|ion)|graph\b|fan speed|\bmig\b|\becc\b`;
export const OTHER_VENDOR = re`\bamd\b|rocm|\bhip|vulkan|opencl|\bmetal\b|\bintel\b|\btpu|\bxpu|\bmps\b|directml`;

/** Ends a pattern for a missing module: many programs try one, say so, and go on without it. */
export const IS_FATAL = unless(
  re`warn|\binfo\b|skip|optional|consider|fall(ing)? back|without it|ignor|回退`,
);

const FILE_ENDING = re`[\d_]*\.(so|dll|dylib)(\.[\d.*[\]-]*)?`;
export const CUDNN_LIBRARY = re`cudnn(_[a-z_]{3,28})?${FILE_ENDING}`;
export const CUDA_LIBRARY_NAME = re`cudart|cublas(lt)?|cufftw?|curand|cusolver(mg)?|cusparse(lt)?|cupti
  |nvrtc(-builtins)?|nvjitlink|nvtoolsext|nvjpeg|cufile|nvblas|npp[a-z]{1,4}`;
export const CUDA_LIBRARY = re`${CUDA_LIBRARY_NAME}${FILE_ENDING}`;

/** The ways in which loaders say that a library is not there. */
export function notLoaded(library: Pattern): Pattern {
  return re`${library}( .{0,6}?${IS_MISSING}| (or one of its dep|that paddle depends|error code|the specified module|is (needed|required) by)
    |.{0,100}needed by.{0,160}not found)|${CANNOT_FIND}(.{0,32}?|.{0,20}?\S{0,200}[\\/](lib)?)${library}`;
}

const CALL = re`cuda (runtime |driver |initialization )?(err(or)?|failure|status)|init failure|cu init|already set an error
  |cu(da)?(moduleload|ctx|device|get|runtimeget|driverget|free|stream|setdevice|malloc|memgetinfo)[a-z]{0,20}|getcudadevicecountimpl`;

/** A CUDA error that a program reports by its number alone. */
export function errorNumber(numbers: Pattern): Pattern {
  return re`${CALL}([^\w.\n]|code|returned|failed|with|error|result|err|\(0\)){0,12}${numbers}(?![\d%]|\.\d)`;
}
