import { change } from '../../model/remedy';
import type { Cause } from '../cause';
import { toolkitForBuild } from '../extensions';
import { re } from '../pattern';
import { CANNOT, IS_MISSING } from '../phrases';

const VARIABLE = re`cuda_?(home|path|root|dir|install_path|toolkit_path)(_v[\d_]+)?`;
/** The path that results where the variable is a list, ends in bin or is empty. */
const MALFORMED = re`(cuda[\w./-]{0,60}[:;]|['"\s]:)/[\w./:-]{0,200}bin/nvcc|bin[\\/]+bin[\\/]+nvcc|['\s]/bin/nvcc|nvcc/bin/nvcc`;

export const cudaHomeUnset: Cause = {
  id: 'cuda-home-unset',
  title: {
    en: 'CUDA_HOME or CUDA_PATH is missing or wrong',
    zh: 'CUDA_HOME 或 CUDA_PATH 未设置或有误',
  },
  meaning: {
    en: 'The variable that names the toolkit’s folder is not set, names a folder that is gone, or holds a list. A CPU-only PyTorch gives the same message.',
    zh: '指明工具包文件夹的环境变量没有设置、指向已不存在的文件夹，或被写成了列表。仅支持 CPU 的 PyTorch 也会给出同样的提示。',
  },
  fix: {
    en: 'Set it to the one folder that holds bin/nvcc; GPUwright can do that for you. Then open a new terminal. If you have no toolkit, install one, of PyTorch’s CUDA; a container needs a "devel" image. For a PyTorch extension, torch.version.cuda must not be None (else install PyTorch’s CUDA build), and pip needs "--no-build-isolation", or it builds with a PyTorch of its own that may be CPU-only.',
    zh: '把它设为包含 bin/nvcc 的那一个文件夹；这一步可以交给 GPUwright。然后打开新终端。如果还没有工具包，请安装与 PyTorch 的 CUDA 相同的版本；容器需使用“devel”镜像。构建 PyTorch 扩展时，torch.version.cuda 不能是 None（否则请安装 CUDA 版 PyTorch），且 pip 需加上“--no-build-isolation”，否则它会另用一份可能仅支持 CPU 的 PyTorch。',
    remedies: [change({ kind: 'repair' }), change({ kind: 'install' })],
  },
  avoid: {
    en: 'Do not append to it as to PATH ("CUDA_HOME=$CUDA_HOME:…"), and do not end it with bin.',
    zh: '不要像 PATH 那样追加（“CUDA_HOME=$CUDA_HOME:…”），也不要以 bin 结尾。',
  },
  proofs: [
    [re`cuda[\d.-]{0,8}:/bin/nvcc`, "error: command '/opt/cuda:/bin/nvcc' failed"],
    [
      re`${MALFORMED}(\.exe)? (${IS_MISSING}|failed)
        |(no such file or directory|not a directory|没有那个文件或目录).{0,200}?${MALFORMED}`,
      '/opt/cuda/bin/bin/nvcc: No such file',
      "[Errno 2] No such file or directory: '/opt/cuda:/opt/x/bin/nvcc'",
    ],
  ],
  signs: [
    [
      re`${VARIABLE} (env(ironment)? |环境变量)?(var(iable)? )?(is |was )?(not (set|defined|found)
        |unset|undefined|empty|none|invalid|does not exist|must be (set|defined)|未(设置|配置|定义)
        |没有(设置|配置)|不存在|points nowhere)
        |${VARIABLE}.{0,60}(is not a (directory|valid)|does not (point|contain))`,
      'CUDA_PATH is undefined',
      'CUDA_HOME=/opt/a is not a directory',
    ],
    [
      re`(keyerror|${CANNOT} find|missing|not set|neither|未设置|没有设置
        |找不到) (the )?(env(ironment)? var(iable)? |环境变量)?${VARIABLE}
        |cuda path could not be detected|${CANNOT} find cuda library root|invalid path to cuda
        |cuda toolkit.{0,8}directory.{0,100}does not exist`,
      'missing environment variable CUDA_HOME',
      'CUDA path could not be detected',
      'invalid path to CUDA',
      'failed to find CUDA library root',
      "CUDA Toolkit directory '' does not exist",
    ],
    [
      re`(cannot find the (path|file) specified|找不到指定的(路径|文件)|syntax is incorrect|语法不正确
        |add_dll_directory).{0,80}nvidia gpu computing toolkit
        |(unable to execute|no such file or directory).{0,60}cuda-\d[\d.]*/+bin/nvcc`,
      "No such file or directory: '/opt/cuda-11.1/bin/nvcc'",
      'cannot find the path specified: D:\\NVIDIA GPU Computing Toolkit',
    ],
  ],
  hints: [
    [re`\] :/[\w./-]{1,200}bin/nvcc`, '[1/2] :/opt/cuda/bin/nvcc -c a.cu'],
    [
      re`(please|you need to|you must|make sure to|请)( )(set|define|specify|设置
        |配置).{0,24}${VARIABLE}|(invalid|wrong|incorrect) ${VARIABLE}
        |cudatoolkitdir.{0,40}(not defined|is empty)
        |(cuda_dir|cuda_home)( \+ ./bin/nvcc|,)[^]{0,300}?(not nonetype|nonetype and str)
        |bin/nvcc', '-v'\]' returned non-zero exit status (?!127)`,
      'Please set the variable CUDA_HOME',
      'invalid CUDA_PATH',
      'CudaToolkitDir is empty',
      "join(CUDA_HOME, 'bin')\nexpected str, not NoneType",
      "Command ['x/bin/nvcc', '-V']' returned non-zero exit status 2",
    ],
    [
      re`${CANNOT} (auto-detect|detect|find|locate) (a |the )?(valid )?cuda (root|home|path|install
        |directory)|cuda (root|home|install(ation)?|lib|include) (directory |path |folder )?(is 
        |was )?(not found|not set|does not exist|could not be located)`,
      'unable to locate the CUDA root',
      'CUDA_HOME is not set',
    ],
  ],
  leadsTo: ['nvcc-not-on-path', 'libdevice-missing'],
  machine: {
    topic: 'toolkit',
    findings: ['no-toolkit', 'toolkit-gone', 'cuda-home-mismatch'],
  },
  advise: toolkitForBuild,
};
