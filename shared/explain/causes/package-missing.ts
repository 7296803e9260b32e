import { pythonFixes } from '../../messages/explain-python';
import { symptomFixes } from '../../messages/explain-symptoms';
import { look } from '../../model/remedy';
import type { Cause } from '../cause';
import { isTorchExtension, isWheelOnly, withoutIsolation } from '../extensions';
import { GPU_PACKAGE } from '../gpu-packages';
import { amid, re } from '../pattern';
import { CANNOT, IS_FATAL } from '../phrases';
import { offer, pip, replaceFramework, replaceTorch } from '../remedies';

export const packageMissing: Cause = {
  id: 'package-missing',
  title: {
    en: 'A GPU package is not installed here',
    zh: '当前环境没有安装所需的 GPU 软件包',
  },
  meaning: {
    en: 'The Python that ran the program lacks this package. It was never installed, or went into another environment.',
    zh: '运行该程序的 Python 中没有这个软件包：要么从未安装，要么装到了别的环境里。',
  },
  fix: {
    en: 'Install it with the same Python that runs the program.',
    zh: '用运行该程序的那个 Python 安装它。',
    remedies: [look('checkup')],
  },
  signs: [[re`ninja is required to load`, 'RuntimeError: Ninja is required to load extensions']],
  hints: [
    [
      re`name .(tcnn|(flash_attn|selective_scan|causal_conv1d|sageattn|xformers|cupy|bnb)\w{0,24}|\w{1,30}_cuda\w{0,12}|_c). is not defined`,
      "NameError: name 'scan_cuda' is not defined",
    ],
    [
      re`(?<!error caught was: )no module named (torch(vision|audio)?|onnxruntime|cupy|jax(lib)?
        |paddle|tensorflow|simple_knn|diff_gaussian_rasterization|mmcv|mamba_ssm|causal_conv1d
        |nvdiffrast|pytorch3d)['"]${IS_FATAL}
        |\bninja (\(build tool\) |command )?not found|no such file or directory: .ninja`,
      "ModuleNotFoundError: No module named 'cupy'",
      'no such file or directory: .ninja',
      'sh: ninja: command not found',
    ],
  ],
  resemblances: [
    [
      re`(no module named|error: no module|\bmodule) (nvidia|cuda|cutorch|cunn|pygpu|mxnet|dgl|torch\.(utils|nn|cuda))('(?! has| object)|")${IS_FATAL}
        |\b(${GPU_PACKAGE}|pygpu)\b.{0,40}(could not be (imported|loaded)|meta package|(must|needs to|to) be installed)${IS_FATAL}`,
      "No module named 'nvidia'",
      'error: pycuda could not be imported',
    ],
    [
      re`no module named ${GPU_PACKAGE}['".]${IS_FATAL}|cannot import name \w+ from (nunchaku|flash_attn|flashinfer|sgl_kernel|exllama|gsplat|llama_cpp)
        |\b${GPU_PACKAGE} (package |module |library )?(is |was )?(not (installed|found|available)|missing|required(?=${amid('error')}))${IS_FATAL}
        |(error: no|${CANNOT} import|please install|error.{0,80}requires?( the)?|metadata was found for) ${GPU_PACKAGE}\b${IS_FATAL}`,
      "ModuleNotFoundError: No module named 'spconv.pytorch'",
      "ImportError: cannot import name 'Model' from 'nunchaku'",
      'error: DeepSpeed is not installed',
      'ImportError: please install apex',
    ],
  ],
  machine: { topic: 'gpu', findings: ['packages-mixed'] },
  advise(scene) {
    const module = /no module named .(\w{1,60})/.exec(scene.line)?.[1];
    if (/ninja/.test(scene.line))
      return offer(
        pythonFixes.installRelease({ requirement: 'ninja' }),
        pip(scene, 'install ninja'),
      );
    if (/^torch(?:vision|audio)?$/.test(module ?? '')) return replaceTorch(scene);
    if (module && isTorchExtension(scene) && !isWheelOnly(scene)) return withoutIsolation(scene);
    const name = scene.package === 'torch' ? undefined : scene.package;
    return (
      replaceFramework(scene) ??
      offer(symptomFixes.installItsBuild({ name: name ?? pythonFixes.thePackage() }))
    );
  },
};
