import { program } from '../../../model/remedy';
import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';
import { NOT_BUILT } from './advice';

export const xgboost: Program = {
  id: 'xgboost',
  packages: ['py-xgboost-gpu'],
  mark: /xgboost/,
  errors: [
    {
      cause: 'cpu-only-build',
      mends: [...NOT_BUILT, 'cpu-only-build', 'no-kernel-image', 'gpu-package-failed'],
      hints: [
        [
          re`unknown tree updater grow_gpu|check failed: gpu_predictor_`,
          'Unknown tree updater grow_gpu_hist',
          'Check failed: gpu_predictor_',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'Remove any conda or xgboost-cpu copy and install the current xgboost from PyPI, whose Linux and Windows wheels have CUDA (from source: -DUSE_CUDA=ON). Train with device="cuda" and tree_method="hist". "nvidia-smi" must list the GPU, with driver 525 or later; a very old card needs an older release, or the CPU.',
            zh: '删除 conda 安装的版本或 xgboost-cpu，从 PyPI 安装最新的 xgboost，其 Linux 和 Windows wheel 自带 CUDA 支持（源码编译请加 -DUSE_CUDA=ON）。训练时使用 device="cuda" 和 tree_method="hist"。“nvidia-smi”须能列出 GPU，且驱动为 525 及以上；很旧的 GPU 需要旧版本，或改用 CPU。',
          },
          pip(scene, 'install --upgrade --force-reinstall xgboost'),
        ),
    },
    {
      cause: 'none',
      hints: [
        [
          re`falling back to prediction using dmatrix`,
          'Falling back to prediction using DMatrix: the devices differ',
        ],
      ],
      advise: () =>
        offer({
          en: 'The results are right. To spare the copy, pass CuPy or cuDF data to predict, or set the model’s device to "cpu" first.',
          zh: '结果不受影响。若想省去数据复制，请向 predict 传入 CuPy 或 cuDF 数据，或先把模型的 device 设为 "cpu"。',
        }),
    },
    {
      cause: 'release-clash',
      hints: [[re`invalid input: gpu_hist`, "XGBoostError: Invalid Input: 'gpu_hist'"]],
      advise: () =>
        offer({
          en: 'Write tree_method="hist" and device="cuda" in place of gpu_hist, gpu_id and predictor. This needs XGBoost 2 or later.',
          zh: '请用 tree_method="hist" 和 device="cuda" 代替 gpu_hist、gpu_id 和 predictor。这需要 XGBoost 2 及以上。',
        }),
    },
  ],
};

function gpuBuild(scene: Scene): Advice {
  const isCuda = /cuda tree learner|use_cuda/.test(scene.near) && scene.system !== 'windows';
  const build = `--no-binary lightgbm --config-settings=cmake.define.USE_${isCuda ? 'CUDA' : 'GPU'}=ON`;
  return offer(
    {
      en: 'Uninstall lightgbm and install a current one. PyPI’s Windows and Linux wheels run device="gpu" through OpenCL; building that needs CMake, Boost and OpenCL’s headers (libboost-all-dev, ocl-icd-opencl-dev). device="cuda" is for Linux only, and needs conda-forge’s build or a source build with USE_CUDA=ON and nvcc. The old --install-option is gone.',
      zh: '卸载 lightgbm 后安装最新版本。PyPI 上的 Windows 和 Linux wheel 通过 OpenCL 支持 device="gpu"；自行编译需要 CMake、Boost 和 OpenCL 头文件（libboost-all-dev、ocl-icd-opencl-dev）。device="cuda" 仅支持 Linux，需要 conda-forge 的版本，或用 nvcc 加 USE_CUDA=ON 从源码编译。旧的 --install-option 已不可用。',
    },
    pip(scene, 'uninstall -y lightgbm'),
    pip(scene, scene.system === 'windows' ? 'install lightgbm' : `install ${build} lightgbm`),
  );
}

export const lightGbm: Program = {
  id: 'lightgbm',
  packages: [],
  mark: /lightgbm/,
  errors: [
    {
      cause: 'cpu-only-build',
      mends: [...NOT_BUILT, 'cpu-only-build'],
      signs: [[re`(gpu|cuda) tree learner was not enabled`, 'CUDA Tree Learner was not enabled']],
      advise: gpuBuild,
    },
    {
      cause: 'build-failed',
      resemblances: [
        [
          re`(please install cmake|could not find (opencl|boost)|no such option: --install-option|cannot find lightgbm library)${amid('lightgbm')}`,
          'lightgbm error: Could NOT find OpenCL',
        ],
      ],
      advise: gpuBuild,
    },
    {
      cause: 'no-device',
      signs: [
        [re`no opencl device found${amid('lightgbm')}`, 'LightGBMError: No OpenCL device found'],
      ],
      advise: ({ system }) =>
        offer(
          {
            en: 'Install the NVIDIA driver with its OpenCL part. In a container or a hosted notebook with a GPU, register it as below. WSL 2 has no NVIDIA OpenCL: use a CUDA build there, with device="cuda".',
            zh: '安装带 OpenCL 组件的 NVIDIA 驱动。在有 GPU 的容器或在线 Notebook 中，请按下面的方法注册它。WSL 2 没有 NVIDIA 的 OpenCL：请改用 CUDA 版本并设置 device="cuda"。',
          },
          ...(system === 'windows'
            ? []
            : [
                program('sudo mkdir -p /etc/OpenCL/vendors'),
                program('echo libnvidia-opencl.so.1 | sudo tee /etc/OpenCL/vendors/nvidia.icd'),
              ]),
        ),
    },
    {
      cause: 'gpu-package-failed',
      resemblances: [
        [
          re`bin size \d+ cannot run on gpu|bug in gpu histogram|check failed: \(best_split_info`,
          'LightGBMError: bin size 300 cannot run on GPU',
          'LightGBMError: Bug in GPU histogram',
          'LightGBMError: Check failed: (best_split_info.left_count) > (0)',
        ],
      ],
      advise: () =>
        offer({
          en: 'This is a limit of LightGBM’s OpenCL code. Update it, keep max_bin and each feature’s categories at 255 or fewer, and set gpu_use_dp=true; or train with device="cuda" or on the CPU.',
          zh: '这是 LightGBM OpenCL 实现的限制。请更新 LightGBM，把 max_bin 和每个特征的类别数控制在 255 以内，并设置 gpu_use_dp=true；或改用 device="cuda" 或 CPU 训练。',
        }),
    },
  ],
};
