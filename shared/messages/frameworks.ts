import { option, program } from '../model/remedy';
import { defineMessages } from '../text';

export const frameworkMessages = defineMessages({
  title: { en: 'Frameworks', zh: '深度学习框架' },
  notAPython: {
    en: '"{typed}" is not a working Python 3. Choose the interpreter, its environment\'s folder, or the name of a conda environment.',
    zh: '“{typed}”不是可用的 Python 3。请填写解释器路径、环境所在的文件夹，或 conda 环境的名称。',
  },
  noPython: {
    en: 'No Python 3 was found. Install one, or choose yours.',
    zh: '没有找到 Python 3。请先安装，或手动指定。',
    remedies: [option('--python')],
  },
  noneInstalled: {
    en: '{python} holds none of the frameworks that GPUwright knows ({titles}).',
    zh: '{python} 中没有安装 GPUwright 支持的任何框架（{titles}）。',
  },
  notInstalled: {
    en: '{title} is not installed in {python}.',
    zh: '{python} 中没有安装 {title}。',
  },
  elsewhere: {
    en: '{python} has it; choose that environment to check it.',
    zh: '{python} 中装有它，可选择该环境进行检查。',
    remedies: [option('--python')],
  },
  importFailed: { en: '{title} cannot be imported: {detail}.', zh: '无法导入 {title}：{detail}。' },
  cpuOnly: {
    en: '{label} is a CPU-only build: it has no GPU support.',
    zh: '{label} 是仅 CPU 版本，不支持 GPU。',
  },
  imports: {
    en: '{label} is a CUDA build, but its computation needs a GPU.',
    zh: '{label} 是 CUDA 版本，但计算测试需要 GPU。',
  },
  noCodeForGpu: {
    en: '{label} has no code for the {gpu} (compute capability {capability}); it was built for {architectures}.',
    zh: '{label} 不包含适用于 {gpu}（计算能力 {capability}）的代码，它只为 {architectures} 编译。',
  },
  computeFailed: {
    en: '{label} could not compute on the GPU: {detail}.',
    zh: '{label} 无法在 GPU 上计算：{detail}。',
  },
  wrongResult: {
    en: '{label} computed on the GPU, but the result is wrong.',
    zh: '{label} 在 GPU 上完成了计算，但结果错误。',
  },
  passed: {
    en: '{label} ran a convolution and a matrix product on the {gpu}, and the results are right.',
    zh: '{label} 已在 {gpu} 上完成卷积和矩阵乘法，结果正确。',
  },
  complains: { en: '{title} itself warns: {complaint}', zh: '{title} 自身给出警告：{complaint}' },
  otherVersion: {
    en: 'You asked for version {wanted}; this is {version}.',
    zh: '你指定的是 {wanted}，实际安装的是 {version}。',
  },
  condaHides: {
    en: 'This conda environment has its own {name} {version}, which hides CUDA {toolkit} in {prefix}. Where the framework should use the latter, remove the environment’s own.',
    zh: '这个 conda 环境自带 {name} {version}，它会遮蔽 {prefix} 中的 CUDA {toolkit}。若希望框架使用后者，请卸载环境自带的这一份。',
    remedies: [program('conda remove {name}')],
  },
});
