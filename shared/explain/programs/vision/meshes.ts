import type { Advice, Scene } from '../../cause';
import { amid, re } from '../../pattern';
import { IS_FATAL, IS_MISSING } from '../../phrases';
import { offer, pip } from '../../remedies';
import type { Program } from '../program';
import {
  compileIt,
  isAboutTorch,
  mendedByCompiling,
  NOT_BUILT,
  NOT_LOADED,
  type Recipe,
} from './compiled';

const pytorch3d: Recipe = {
  name: 'pytorch3d',
  source: 'git+https://github.com/facebookresearch/pytorch3d.git',
  variables: { FORCE_CUDA: '1' },
  note: {
    en: 'PyPI has no current PyTorch3D, a ready build fits one PyTorch only, and a build that finds no toolkit is CPU-only. Unset CUB_HOME with CUDA 11.7 or later. For PyTorch 1.x, add a tag of its time, such as @v0.7.2, to the address below.',
    zh: 'PyPI 上没有新版 PyTorch3D，预编译版只适用于一个 PyTorch 版本，而构建时找不到工具包就只会得到 CPU 版。CUDA 11.7 及以上请取消 CUB_HOME。PyTorch 1.x 请在下面的地址后加上同期的标签，如 @v0.7.2。',
  },
};

const nvdiffrast: Recipe = {
  name: 'nvdiffrast',
  source: 'git+https://github.com/NVlabs/nvdiffrast.git',
  note: {
    en: 'nvdiffrast is not on PyPI. Older releases compile a plugin on first use: delete the torch_extensions cache, and use RasterizeCudaContext in place of RasterizeGLContext.',
    zh: 'nvdiffrast 不在 PyPI 上。旧版本会在首次使用时编译插件：请删除 torch_extensions 缓存，并用 RasterizeCudaContext 代替 RasterizeGLContext。',
  },
};

const hunyuan: Recipe = {
  name: 'custom_rasterizer',
  source: './hy3dgen/texgen/custom_rasterizer',
  note: {
    en: 'Hunyuan3D’s textures need two compiled parts: custom_rasterizer, and the differentiable renderer in the folder beside it. In 2.1 both are under hy3dpaint, and compile_mesh_painter.sh builds the second; on Windows, first change long to int64_t in the rasteriser’s data_ptr calls. A ready wheel works only with exactly its Python, PyTorch and CUDA.',
    zh: 'Hunyuan3D 生成纹理需要两个编译组件：custom_rasterizer，以及它旁边文件夹中的可微渲染器。在 2.1 中两者都位于 hy3dpaint 下，后者用 compile_mesh_painter.sh 构建；Windows 上需先把光栅化器中 data_ptr 调用里的 long 改为 int64_t。现成的 wheel 只适用于完全对应的 Python、PyTorch 和 CUDA。',
  },
};

const trellis: Recipe = {
  name: 'o_voxel',
  source: './o-voxel',
  note: {
    en: 'TRELLIS.2’s flex_gemm, cumesh and o_voxel each fit one PyTorch and certain GPUs. Install the wheels for exactly yours, or build all three: FlexGEMM and CuMesh, from github.com/JeffreyXiang, go the same way as o_voxel.',
    zh: 'TRELLIS.2 的 flex_gemm、cumesh 和 o_voxel 都只适用于一个 PyTorch 版本和特定的 GPU。请安装完全对应的 wheel，或者三个都自行构建：FlexGEMM 和 CuMesh 在 github.com/JeffreyXiang，做法与 o_voxel 相同。',
  },
};

function kaolinWheel(scene: Scene): Advice | undefined {
  if (isAboutTorch(scene) && !/kaolin/.test(scene.line)) return undefined;
  const { torch, torchCuda } = scene;
  const build = torch && torchCuda ? `${torch}_cu${torchCuda.replace('.', '')}` : '2.5.1_cu124';
  return offer(
    {
      en: 'Kaolin on PyPI is a placeholder. Install NVIDIA’s wheel, with exactly your PyTorch and its CUDA in the address below, and start Python outside any Kaolin source folder. If no wheel is listed, take a PyTorch that has one, or build its repository with "--no-build-isolation", IGNORE_TORCH_VER=1 and a toolkit of PyTorch’s CUDA.',
      zh: 'PyPI 上的 Kaolin 只是占位包。请安装 NVIDIA 的 wheel，下面地址中的 PyTorch 和 CUDA 版本必须与你的完全一致，并在 Kaolin 源码文件夹之外启动 Python。如果没有对应的 wheel，请改用有 wheel 的 PyTorch 版本，或加上“--no-build-isolation”和 IGNORE_TORCH_VER=1，用与 PyTorch 的 CUDA 相同的工具包从仓库构建。',
    },
    pip(scene, 'uninstall -y kaolin'),
    pip(
      scene,
      'install --no-cache-dir kaolin -f',
      `https://nvidia-kaolin.s3.us-east-2.amazonaws.com/torch-${build}.html`,
    ),
  );
}

export const meshes: Program[] = [
  {
    id: 'pytorch3d',
    packages: [],
    errors: [
      ...mendedByCompiling(pytorch3d),
      {
        // With no traceback, PyTorch3D is the likeliest of those that say this.
        cause: 'cpu-only-build',
        signs: [
          [
            re`runtimeerror: not compiled with gpu support(?!${amid(re`\.py\b|\.h:|detectron|rcnn`)})`,
            'RuntimeError: Not compiled with GPU support',
          ],
        ],
        advise: (scene) =>
          compileIt(pytorch3d, scene, {
            en: 'If the traceback ends in detectron2 or in a project’s own operators, rebuild that package the same way instead.',
            zh: '如果调用栈的最后一层是 detectron2 或项目自带的算子，请改为用同样的方法重新构建那个软件包。',
          }),
      },
      {
        cause: 'compile-failed',
        resemblances: [
          [
            re`version of cub in your include path|dispatch_segmented_sort\.cuh.{0,24}invalid combination of type`,
            'config.cuh:7: error: the version of CUB in your include path is another',
            'dispatch_segmented_sort.cuh(3): error: invalid combination of type names',
          ],
        ],
        advise: () =>
          offer({
            en: 'Unset CUB_HOME and remove conda’s nvidiacub, so that the toolkit’s own CUB is used. On Windows, the CUB of CUDA 11.6 and 11.7 does not compile: use CUDA 11.8 or later, with its PyTorch. Then delete "build" and build again.',
            zh: '取消 CUB_HOME 并卸载 conda 的 nvidiacub，改用工具包自带的 CUB。Windows 上 CUDA 11.6 和 11.7 的 CUB 无法编译：请改用 CUDA 11.8 及以上和对应的 PyTorch。然后删除“build”重新构建。',
          }),
      },
    ],
  },
  {
    id: 'nvdiffrast',
    packages: [],
    mark: /nvdiffrast/,
    errors: [
      ...mendedByCompiling(nvdiffrast),
      {
        cause: 'extension-mismatch',
        hints: [
          [
            re`nvdiffrast_plugin\w{0,3}\.so ${IS_MISSING}|(no module named|while importing) nvdiffrast_plugin`,
            'ImportError: nvdiffrast_plugin.so: cannot open shared object file',
            "No module named 'nvdiffrast_plugin'",
          ],
        ],
        advise: (scene) => compileIt(nvdiffrast, scene),
      },
      {
        cause: 'build-isolation',
        signs: [
          [re`cannot compile nvdiffrast cuda ext`, 'Cannot compile nvdiffrast CUDA extension'],
        ],
        advise: (scene) => compileIt(nvdiffrast, scene),
      },
      {
        cause: 'runtime-missing',
        hints: [
          [
            re`(egl/egl\.h ${IS_MISSING}|egl(initialize|getdisplay|createcontext)\(\) failed|opengl 4\.4 or later is required)${amid(re`nvdiffrast|glutil|rasterize`)}
            |cuda error: \d{1,3}\[cudagraphics(gl|map|unmap|unregister)`,
            'glutil.cpp: eglInitialize() failed',
            'Cuda error: 304[cudaGraphicsGLRegisterBuffer()]',
          ],
        ],
        advise: () => ({
          meaning: {
            en: 'nvdiffrast’s OpenGL rasteriser cannot reach NVIDIA’s OpenGL here.',
            zh: 'nvdiffrast 的 OpenGL 光栅化器在当前环境中用不了 NVIDIA 的 OpenGL。',
          },
          fix: {
            en: 'Replace RasterizeGLContext with RasterizeCudaContext, which needs no OpenGL and works in WSL. To keep OpenGL, install libegl1-mesa-dev, libglvnd-dev and the driver’s OpenGL libraries; a container needs NVIDIA_DRIVER_CAPABILITIES=all and NVIDIA’s 10_nvidia.json for EGL.',
            zh: '把 RasterizeGLContext 换成 RasterizeCudaContext，它不需要 OpenGL，在 WSL 中也能用。如果要继续用 OpenGL，请安装 libegl1-mesa-dev、libglvnd-dev 和驱动的 OpenGL 库；容器还需要 NVIDIA_DRIVER_CAPABILITIES=all 和 NVIDIA 的 EGL 配置 10_nvidia.json。',
          },
        }),
      },
    ],
  },
  {
    id: 'torchmcubes',
    packages: [],
    mark: /torchmcubes/,
    errors: mendedByCompiling({
      name: 'torchmcubes',
      source: 'git+https://github.com/tatsy/torchmcubes.git',
      note: {
        en: 'First install scikit-build-core, cmake and pybind11 with pip.',
        zh: '请先用 pip 安装 scikit-build-core、cmake 和 pybind11。',
      },
    }),
  },
  {
    id: 'kaolin',
    packages: [],
    errors: [
      {
        cause: 'add-on-mismatch',
        mends: [...NOT_LOADED, ...NOT_BUILT, 'no-kernel-image', 'cuda-library-missing'],
        hints: [
          [
            re`kaolin (requires|is tested with) pytorch${IS_FATAL}|kaolin placeholder wheel`,
            'ImportError: Kaolin requires PyTorch of another release',
            'ImportError: this is the kaolin placeholder wheel',
          ],
        ],
        advise: kaolinWheel,
      },
    ],
  },
  {
    id: 'custom-rasterizer',
    packages: [],
    mark: /custom_rasterizer|mesh_inpaint_processor/,
    errors: [
      ...mendedByCompiling(hunyuan),
      {
        cause: 'package-missing',
        hints: [
          [
            re`no module named (custom_rasterizer|mesh_(inpaint_)?processor)|name meshverticeinpaint is not defined`,
            "No module named 'custom_rasterizer_kernel'",
            "NameError: name 'meshVerticeInpaint' is not defined",
          ],
        ],
        advise: (scene) => compileIt(hunyuan, scene),
      },
    ],
  },
  {
    id: 'o-voxel',
    packages: [],
    mark: /flex_gemm|cumesh|\bo[_-]voxel/,
    errors: [
      ...mendedByCompiling(trellis),
      {
        cause: 'package-missing',
        hints: [
          [re`no module named (flex_gemm|cumesh|o_voxel)${IS_FATAL}`, "No module named 'cumesh'"],
        ],
        advise: (scene) => compileIt(trellis, scene),
      },
    ],
  },
];
