import { program } from '../../../model/remedy';
import type { Advice } from '../../cause';
import { amid, re } from '../../pattern';
import { IS_MISSING } from '../../phrases';
import { offer } from '../../remedies';
import type { Program } from '../program';
import { compileIt, mendedByCompiling, type Recipe } from './compiled';

const submodule = (name: string): Recipe => ({
  name,
  source: `./submodules/${name}`,
  note: {
    en: 'Use the project’s own copy, since forks differ under one name: run "git submodule update --init --recursive" in the project, and change the folder below if the copy is elsewhere, or give the repository that its README names (for TRELLIS, the copy in autonomousvision/mip-splatting). With a recent compiler, add #include <cstdint> to rasterizer_impl.h and #include <cfloat> to simple_knn.cu.',
    zh: '各个分支同名却不通用，请使用项目自带的那一份：在项目文件夹中运行“git submodule update --init --recursive”；如果它在别处，请修改下面的文件夹，或换成 README 指定的仓库（TRELLIS 用的是 autonomousvision/mip-splatting 里的那一份）。编译器较新时，还要在 rasterizer_impl.h 中加上 #include <cstdint>，在 simple_knn.cu 中加上 #include <cfloat>。',
  },
});
const rasterizer = submodule('diff-gaussian-rasterization');

const gsplat: Recipe = {
  name: 'gsplat',
  source: 'git+https://github.com/nerfstudio-project/gsplat.git',
  variables: { MAX_JOBS: '4' },
  note: {
    en: 'gsplat from PyPI compiles on first use. A wheel from docs.gsplat.studio/whl for your PyTorch and CUDA needs no compiler. Otherwise delete the torch_extensions cache; for a pinned release or an older PyTorch, add a tag such as @v1.4.0 to the address below.',
    zh: 'PyPI 上的 gsplat 会在首次使用时编译。docs.gsplat.studio/whl 上与你的 PyTorch 和 CUDA 对应的 wheel 则无需编译器。否则请删除 torch_extensions 缓存；如果项目固定了版本或 PyTorch 较旧，请在下面的地址后加上 @v1.4.0 这样的标签。',
  },
};

const tinyCudaNn: Recipe = {
  name: 'tinycudann',
  source: 'git+https://github.com/NVlabs/tiny-cuda-nn/#subdirectory=bindings/torch',
  note: {
    en: 'tiny-cuda-nn is built for one kind of GPU: set TCNN_CUDA_ARCHITECTURES to yours (61 for GTX 10, 75 for RTX 20 and T4, 80 for A100, 86 for RTX 30, 89 for RTX 40, 120 for RTX 50). A clone needs "--recursive". On Linux, put the toolkit’s lib64/stubs on LIBRARY_PATH.',
    zh: 'tiny-cuda-nn 只针对一种 GPU 构建：请把 TCNN_CUDA_ARCHITECTURES 设为你的型号（GTX 10 为 61，RTX 20 和 T4 为 75，A100 为 80，RTX 30 为 86，RTX 40 为 89，RTX 50 为 120）。克隆时需加“--recursive”。Linux 上还要把工具包的 lib64/stubs 加入 LIBRARY_PATH。',
  },
};

function buildNgp(): Advice {
  return offer({
    en: 'On Windows, take instant-ngp’s ready-built release for your GPU’s generation. Otherwise clone with "--recursive" and build it (or tiny-cuda-nn) in a fresh folder, with a current CMake, one toolkit that knows the GPU, a compiler that this CUDA accepts, and TCNN_CUDA_ARCHITECTURES set to the GPU in use (61 for GTX 10, 75 for RTX 20, 86 for RTX 30, 89 for RTX 40). With unlike GPUs, show only one through CUDA_VISIBLE_DEVICES. pyngp is built only for the Python that CMake finds (-DPython_EXECUTABLE), into "build", which must be on PYTHONPATH.',
    zh: 'Windows 上请直接使用与你的 GPU 代次对应的 instant-ngp 预编译版。否则请加上“--recursive”克隆，并在全新的文件夹中构建它（或 tiny-cuda-nn）：使用较新的 CMake、唯一一个支持该 GPU 的工具包和它接受的编译器，并把 TCNN_CUDA_ARCHITECTURES 设为所用的 GPU（GTX 10 为 61，RTX 20 为 75，RTX 30 为 86，RTX 40 为 89）。如果有多块不同的 GPU，请用 CUDA_VISIBLE_DEVICES 只保留一块。pyngp 只针对 CMake 找到的那个 Python（-DPython_EXECUTABLE）构建，生成在“build”中，该文件夹必须在 PYTHONPATH 里。',
  });
}

export const splatting: Program[] = [
  {
    id: rasterizer.name,
    packages: ['diff-surfel-rasterization'],
    mark: /diff[_-](?:gauss|surfel)/,
    errors: [
      ...mendedByCompiling(rasterizer),
      {
        cause: 'release-clash',
        mends: ['release-clash'],
        signs: [
          [
            re`(unexpected keyword|required positional) arguments? (antialiasing|kernel_size|subpixel_offset)\b${amid(re`raster|gaussian`)}
            |missing 1 required positional argument: antialiasing|rasterizationsettings[^]{0,48}(unexpected keyword|required positional)
            |rasterize_gaussians\w{0,9}\(\): incompatible function
            |= rasterizer\(\s(valueerror: (not enough|too many) values)`,
            "GaussianRasterizationSettings got an unexpected keyword argument 'antialiasing'",
            "TypeError: missing 1 required positional argument: 'antialiasing'",
            'TypeError: rasterize_gaussians(): incompatible function arguments',
            'image, radii = rasterizer(\nValueError: too many values to unpack',
          ],
        ],
        advise: (scene) => compileIt(rasterizer, scene),
      },
      {
        // Kernels built for another GPU never run, and leave rubbish where a size should be.
        cause: 'out-of-memory',
        hints: [
          [
            re`tried to allocate \d{4,9}\.\d\d gib${amid(re`rasteriz|gaussian|distcuda2`)}`,
            'rasterize: CUDA out of memory. Tried to allocate 66000.50 GiB',
          ],
        ],
        advise: (scene) => compileIt(rasterizer, scene),
      },
      {
        cause: 'gpu-call-failed',
        mends: ['none'],
        resemblances: [
          [
            re`rasterizegaussiansbackward returned an invalid gradient.{0,24}got \[0,`,
            'RuntimeError: _RasterizeGaussiansBackward returned an invalid gradient - got [0, 0, 3]',
          ],
        ],
        advise: (scene) =>
          /illegal memory|invalid gradient/.test(scene.line)
            ? compileIt(rasterizer, scene, {
                en: 'If it fails from the first step, name your GPU in TORCH_CUDA_ARCH_LIST, add "-Xcompiler", "-fno-gnu-unique" to the nvcc options in its setup.py on Linux, and pick the GPU only through CUDA_VISIBLE_DEVICES. If it fails later, check the cameras and the scene’s scale, which can leave no points, and lower the resolution.',
                zh: '如果第一步就出错，请在 TORCH_CUDA_ARCH_LIST 中填写你的 GPU，Linux 上在其 setup.py 的 nvcc 选项里加上 "-Xcompiler", "-fno-gnu-unique"，并且只用 CUDA_VISIBLE_DEVICES 选择 GPU。如果训练到中途才出错，请检查相机参数和场景尺度（有误时点可能被全部剔除），并降低分辨率。',
              })
            : undefined,
      },
      {
        cause: 'compile-failed',
        hints: [
          [
            re`(glm/(glm|gtc/\w{1,20})\.hpp|tinylogger\.h|(fmt/(core|format)|cutlass/cutlass|pcg32/pcg32)\.h) ${IS_MISSING}${amid(re`gauss|raster|gsplat|ngp|tiny.cuda`)}
            |some instant-ngp dependencies are missing|no module named trellis[\w.]{1,40}flexicubes
            |submodules[\\/][\w/\\-]{1,40} is not installable`,
            'raster.cu: fatal error: glm/glm.hpp: No such file or directory',
            'CMake Error: some instant-ngp dependencies are missing',
            "No module named 'trellis.mesh.flexicubes'",
            "ERROR: Directory 'submodules/knn' is not installable",
          ],
        ],
        advise: () => ({
          isHarmless: true,
          meaning: {
            en: 'The project’s Git submodules were not fetched. A ZIP download lacks them too.',
            zh: '项目的 Git 子模块没有拉取下来；下载的 ZIP 包里也不含子模块。',
          },
          ...offer(
            {
              en: 'Fetch them in the project’s folder, or clone it again with "--recursive", then build again. Where GLM is still missing, install libglm-dev.',
              zh: '在项目文件夹中拉取子模块，或加上“--recursive”重新克隆，然后再次构建。如果仍然缺少 GLM，请安装 libglm-dev。',
            },
            program('git submodule update --init --recursive'),
          ),
        }),
      },
    ],
  },
  {
    id: 'sibr',
    packages: [],
    errors: [
      {
        cause: 'gpu-call-failed',
        signs: [
          [
            re`a cuda error occurred during rendering|sorry, need at least compute capability 7`,
            'A CUDA error occurred during rendering: invalid argument',
            'Error: sorry, need at least compute capability 7.0',
          ],
        ],
        advise: () => ({
          isHarmless: true,
          meaning: {
            en: 'The SIBR viewer cannot draw this model on this GPU.',
            zh: 'SIBR 查看器无法在这块 GPU 上绘制该模型。',
          },
          fix: {
            en: 'Run the viewer on the NVIDIA GPU (Windows’ graphics settings), or pass "--no_interop". Try an official pre-trained scene: a fork’s model, another SH degree or too many points for the GPU’s memory fail this way. For GTX 10 or RTX 50, build the viewer with your GPU in CudaRasterizer’s CUDA_ARCHITECTURES; for GTX 10, also remove the prop.major check from GaussianView.cpp.',
            zh: '让查看器在 NVIDIA GPU 上运行（Windows 的图形设置），或加上“--no_interop”。再试试官方的预训练场景：其他分支训练的模型、不同的球谐阶数或点数超出显存都会这样报错。GTX 10 和 RTX 50 需自行构建查看器，并把你的 GPU 加入 CudaRasterizer 的 CUDA_ARCHITECTURES；GTX 10 还要删除 GaussianView.cpp 中对 prop.major 的检查。',
          },
        }),
      },
    ],
  },
  { id: 'simple-knn', packages: [], errors: mendedByCompiling(submodule('simple-knn')) },
  { id: 'fused-ssim', packages: [], errors: mendedByCompiling(submodule('fused-ssim')) },
  {
    id: 'gsplat',
    packages: [],
    mark: /gsplat/,
    errors: [
      ...mendedByCompiling(gsplat),
      {
        cause: 'nvcc-not-on-path',
        signs: [
          [
            re`gsplat: no cuda toolkit found|nonetype object has no attribute (cameramodeltype|project_gaussians|fully_fused_projection)`,
            'gsplat: No CUDA toolkit found',
            "AttributeError: 'NoneType' object has no attribute 'CameraModelType'",
          ],
        ],
        advise: (scene) => compileIt(gsplat, scene),
      },
      {
        // The compiler's own error, where the text has it, comes first.
        cause: 'build-failed',
        resemblances: [
          [
            re`gsplat_cuda(\.so ${IS_MISSING}|: )`,
            'ImportError: gsplat_cuda.so: cannot open shared object file',
          ],
        ],
        advise: (scene) => compileIt(gsplat, scene),
      },
      {
        cause: 'no-kernel-image',
        signs: [
          [
            re`failed to set maximum shared memory size.{0,60}tile_size`,
            'Failed to set maximum shared memory size, lower tile_size',
          ],
        ],
        advise: (scene) => compileIt(gsplat, scene),
      },
    ],
  },
  {
    id: 'tinycudann',
    packages: [],
    mark: /tiny.?cuda.?nn|\btcnn|importing _\d{2,3}_c\b/,
    errors: [
      ...mendedByCompiling(tinyCudaNn),
      {
        cause: 'no-kernel-image',
        signs: [
          [
            re`could not find compatible tinycudann extension`,
            'OSError: Could not find compatible tinycudann extension',
          ],
        ],
        advise: (scene) => compileIt(tinyCudaNn, scene),
      },
      {
        cause: 'no-device',
        signs: [
          [
            re`unknown compute capability\. (specify the target|ensure pytorch)`,
            'OSError: Unknown compute capability. Specify the target',
          ],
        ],
        advise: (scene) =>
          compileIt(tinyCudaNn, scene, {
            en: 'Here PyTorch sees no GPU: replace a CPU-only build, and give the container ("--gpus all") or virtual machine its GPU.',
            zh: '目前 PyTorch 看不到 GPU：如果是 CPU 版本请更换，并为容器（“--gpus all”）或虚拟机分配 GPU。',
          }),
      },
      {
        cause: 'package-missing',
        hints: [[re`no module named tinycudann`, "No module named 'tinycudann'"]],
        advise: (scene) => compileIt(tinyCudaNn, scene),
      },
      {
        // Nerfstudio goes on with slower code.
        cause: 'none',
        hints: [[re`tcnn is not installed`, 'WARNING: tcnn is not installed']],
        advise: (scene) => compileIt(tinyCudaNn, scene),
      },
      {
        cause: 'none',
        hints: [
          [
            re`(fullyfusedmlp is not supported for the selected arch|tinycudann was built for lower compute
            |optix was not found)(?!${amid(re`error|traceback`)})`,
            'FullyFusedMLP is not supported for the selected architecture 61',
          ],
        ],
        advise: () => undefined,
      },
    ],
  },
  {
    id: 'instant-ngp',
    packages: ['pyngp'],
    mark: /instant-ngp|neural-graphics-prim|pyngp/,
    errors: [
      {
        cause: 'build-failed',
        mends: ['build-failed', 'compile-failed', 'no-kernel-image', 'runtime-missing'],
        resemblances: [
          [
            re`no module named pyngp|cmake error at dependencies/tiny-cuda-nn`,
            "ModuleNotFoundError: No module named 'pyngp'",
            'CMake Error at dependencies/tiny-cuda-nn/CMakeLists.txt',
          ],
        ],
        advise: buildNgp,
      },
      {
        cause: 'out-of-memory',
        mends: ['out-of-memory'],
        signs: [
          [
            re`(cumemcreate\(&m_handles|tiny-cuda-nn[\\/]gpu_memory\.h).{0,160}out of memory`,
            'cuMemCreate(&m_handles) failed: CUDA_ERROR_OUT_OF_MEMORY',
          ],
        ],
        advise: () =>
          offer({
            en: 'Use fewer or smaller images, a lower aabb_scale in transforms.json, a smaller window, and fewer rays per batch or a lower log2_hashmap_size. Close other programs on the GPU. Cards before RTX 20 need far more memory.',
            zh: '减少图片数量或缩小图片，调低 transforms.json 中的 aabb_scale，缩小窗口，并减少每批光线数或调低 log2_hashmap_size。同时关闭其他占用 GPU 的程序。RTX 20 之前的 GPU 需要多得多的显存。',
          }),
      },
      {
        cause: 'gpu-call-failed',
        resemblances: [
          [
            re`cutlass_matmul\.h.{0,60}error internal|got cutlass error: error internal`,
            'RuntimeError: Got cutlass error: Error Internal',
            'cutlass_matmul.h:9 failed with Error Internal',
          ],
        ],
        advise: buildNgp,
      },
      {
        cause: 'gpu-call-failed',
        resemblances: [
          [
            re`error using interop|(glfw|wgl|glx).{0,80}(error|fail|not appear)${amid(re`sibr|ngp|testbed`)}`,
            'Error Using Interop',
            'SIBR: GLFW error, no window',
          ],
        ],
        advise: () =>
          offer({
            en: 'The viewer needs OpenGL on the NVIDIA GPU itself, with a current driver and a local display. On a laptop, give it the high-performance GPU in Windows’ graphics settings, or set __NV_PRIME_RENDER_OFFLOAD=1 and __GLX_VENDOR_LIBRARY_NAME=nvidia on Linux. In WSL, SIBR needs "--no_interop" and MESA_GL_VERSION_OVERRIDE=4.5. On a server, run instant-ngp with "--no-gui".',
            zh: '查看器需要在 NVIDIA GPU 上运行 OpenGL，并且要有较新的驱动和本地显示器。笔记本上请在 Windows 的图形设置中为它选择高性能 GPU，Linux 上则设置 __NV_PRIME_RENDER_OFFLOAD=1 和 __GLX_VENDOR_LIBRARY_NAME=nvidia。在 WSL 中，SIBR 需要“--no_interop”和 MESA_GL_VERSION_OVERRIDE=4.5。在服务器上请用“--no-gui”运行 instant-ngp。',
          }),
      },
    ],
  },
];
