import { change, program } from '../../../model/remedy';
import { amid, re } from '../../pattern';
import { offer } from '../../remedies';
import type { Program } from '../program';

export const ffmpeg: Program = {
  id: 'ffmpeg',
  packages: [],
  // The tag of its own log lines: other programs' logs name FFmpeg in passing.
  mark: /(?:_nvenc|_cuvid|avhwdevicecontext) @ /,
  errors: [
    {
      cause: 'driver-too-old',
      mends: ['driver-too-old'],
      hints: [[re`required nvenc api version`, 'The driver lacks the required NVENC API version']],
      advise: () =>
        offer(
          {
            en: 'Update the driver and restart: NVENC API 13.0 needs 570, and 12.2 needs 551 (550 on Linux). If the GPU gets no driver that new, use an older FFmpeg, or build it with the nv-codec-headers of the API version that it found.',
            zh: '请更新驱动并重启：NVENC API 13.0 需要 570，12.2 需要 551（Linux 上为 550）。如果 GPU 没有这么新的驱动，请改用较旧的 FFmpeg，或用与报错中“Found”版本对应的 nv-codec-headers 自行编译。',
          },
          change({ kind: 'driver' }),
        ),
    },
    {
      cause: 'no-device',
      mends: ['driver-not-loaded', 'no-device'],
      hints: [
        [re`device type cuda needed for codec`, 'No device: device type cuda needed for codec av1'],
      ],
      advise: () =>
        offer({
          en: 'Run "nvidia-smi" where FFmpeg runs. A container needs the NVIDIA Container Toolkit, "--gpus all" and NVIDIA_DRIVER_CAPABILITIES=all; if it lost the GPU while running, restart it and list the /dev/nvidia* devices in its settings. On the host, install the whole driver with its libcuda and its encode and decode libraries, restart, and let the service’s user open /dev/nvidia* ("nvidia-modprobe -u -c 0" makes nvidia-uvm). With no NVIDIA GPU, drop "-hwaccel cuda" and encode with libx264.',
          zh: '请在运行 FFmpeg 的环境中执行“nvidia-smi”。容器需要 NVIDIA Container Toolkit、“--gpus all”和 NVIDIA_DRIVER_CAPABILITIES=all；如果是运行中途丢失 GPU，请重启容器，并在其配置中列出 /dev/nvidia* 设备。宿主机上请安装完整的驱动（含 libcuda 及编解码库）并重启，同时确保服务所用的账户能访问 /dev/nvidia*（“nvidia-modprobe -u -c 0”可创建 nvidia-uvm）。没有 NVIDIA GPU 时，请去掉“-hwaccel cuda”并改用 libx264 编码。',
        }),
    },
    {
      cause: 'headers-missing',
      hints: [
        [
          re`error: (cuda|cuvid|nvenc|nvdec|ffnvcodec)\w{0,5} requested,? but not`,
          'ERROR: cuvid requested, but not every dependency is there',
        ],
      ],
      advise: () =>
        offer(
          {
            en: 'FFmpeg needs nv-codec-headers, which the toolkit lacks. Install them, put their pkgconfig folder (/usr/local/lib/pkgconfig) on PKG_CONFIG_PATH, and configure again. FFmpeg 6.0 and older need the tag n12.0.16.1 or an earlier one. For cuda_nvcc or cuda_llvm, nvcc or clang must be on PATH too.',
            zh: 'FFmpeg 需要 nv-codec-headers，工具包中并不包含它。请安装它，把其 pkgconfig 文件夹（/usr/local/lib/pkgconfig）加入 PKG_CONFIG_PATH，然后重新配置。FFmpeg 6.0 及更早版本需使用 n12.0.16.1 或更早的标签。启用 cuda_nvcc 或 cuda_llvm 时，PATH 中还需有 nvcc 或 clang。',
          },
          program('git clone https://github.com/FFmpeg/nv-codec-headers'),
          program('sudo make -C nv-codec-headers install'),
        ),
    },
    {
      cause: 'nvcc-not-on-path',
      hints: [[re`failed checking for nvcc`, 'ERROR: failed checking for nvcc']],
      advise: () =>
        offer({
          en: 'Put the toolkit’s bin folder (/usr/local/cuda/bin) on PATH. If "nvcc -V" works already, configure asks for an architecture that this CUDA has dropped: add --nvccflags="-gencode arch=compute_75,code=sm_75 -O2". The end of ffbuild/config.log shows whether nvcc rejects the C++ compiler instead. "--enable-cuda-llvm" in place of "--enable-cuda-nvcc" needs only clang.',
          zh: '请把工具包的 bin 文件夹（/usr/local/cuda/bin）加入 PATH。如果“nvcc -V”本来就能运行，说明 configure 指定的架构已被该 CUDA 移除：请加上 --nvccflags="-gencode arch=compute_75,code=sm_75 -O2"。ffbuild/config.log 的末尾会显示是否是 nvcc 不接受 C++ 编译器。用“--enable-cuda-llvm”代替“--enable-cuda-nvcc”则只需要 clang。',
        }),
    },
    {
      cause: 'link-library-missing',
      hints: [[re`error: libnpp (not found|support is deprecated)`, 'ERROR: libnpp not found']],
      advise: () =>
        offer({
          en: 'Install the whole toolkit, and configure with "--extra-cflags=-I/usr/local/cuda/include --extra-ldflags=-L/usr/local/cuda/lib64". With CUDA 13, drop "--enable-libnpp", and use scale_cuda in place of scale_npp.',
          zh: '请安装完整的工具包，并在配置时加上“--extra-cflags=-I/usr/local/cuda/include --extra-ldflags=-L/usr/local/cuda/lib64”。使用 CUDA 13 时请去掉“--enable-libnpp”，并用 scale_cuda 代替 scale_npp。',
        }),
    },
    {
      cause: 'video-codec-unavailable',
      resemblances: [
        [
          re`no such filter: \w{1,20}_(cuda|npp)|does not support device type cuda`,
          "No such filter: 'yadif_cuda'",
          'error: this decoder does not support device type cuda',
        ],
      ],
      advise: () =>
        offer({
          en: 'This FFmpeg was built without that part. Use a full build (BtbN’s, gyan.dev’s or jellyfin-ffmpeg) and put it first on PATH; "ffmpeg -hwaccels" must list cuda. Few builds have scale_npp: use scale_cuda.',
          zh: '当前的 FFmpeg 编译时没有包含该功能。请换用完整版本（BtbN、gyan.dev 或 jellyfin-ffmpeg）并放在 PATH 最前面；“ffmpeg -hwaccels”中必须列出 cuda。带 scale_npp 的版本很少，请改用 scale_cuda。',
        }),
    },
    {
      cause: 'gpu-lacks-feature',
      resemblances: [
        [
          re`failed setup for format cuda|hardware is lacking required capabilities|cuvidcreatedecoder.{0,80}failed
            |impossible to convert between the formats${amid('cuda|nvenc')}|10 bit encode not supported`,
          'Failed setup for format cuda',
          'error: the hardware is lacking required capabilities',
          'cuvidCreateDecoder(decoder) failed',
          'error: impossible to convert between the formats of cuda and a filter',
          'h264_nvenc: 10 bit encode not supported',
        ],
      ],
      advise: () =>
        offer({
          en: 'The GPU cannot take this video or these filters. Drop "-hwaccel cuda" and "-hwaccel_output_format cuda" to decode and filter on the CPU, and add "-pix_fmt yuv420p"; NVENC still encodes. AV1 decoding needs RTX 30, and 10-bit or 4:2:2 H.264 RTX 50. If the message counts over 32 decode surfaces, add "-threads 1". If every video fails, update the driver, and give a container NVIDIA_DRIVER_CAPABILITIES=all.',
          zh: 'GPU 无法处理这个视频或这些滤镜。请去掉“-hwaccel cuda”和“-hwaccel_output_format cuda”，改由 CPU 解码和处理滤镜，并加上“-pix_fmt yuv420p”；编码仍可使用 NVENC。AV1 解码需要 RTX 30，10 位或 4:2:2 的 H.264 需要 RTX 50。如果提示解码表面超过 32 个，请加上“-threads 1”。如果所有视频都失败，请更新驱动，容器还需设置 NVIDIA_DRIVER_CAPABILITIES=all。',
        }),
    },
    {
      cause: 'gpu-lacks-feature',
      resemblances: [
        [
          re`initializeencoder failed: invalid param|b frames as references are not supported|temporal aq (is )?not supported
            |(width|height) \d{4,5} exceeds${amid('nvenc')}`,
          'InitializeEncoder failed: invalid param (8)',
          'hevc_nvenc: B frames as references are not supported',
          'hevc_nvenc: temporal AQ not supported',
          'error in h264_nvenc: width 7680 exceeds 4096',
        ],
      ],
      advise: () =>
        offer({
          en: 'NVENC refuses one setting; the driver works. Drop "-level" and "-profile:v", and lower a very high bit rate. Scale the picture to between 256 and 4096 pixels a side, or take hevc_nvenc for up to 8192. Before RTX 20, add "-b_ref_mode 0 -bf 0" and drop "-temporal-aq".',
          zh: 'NVENC 不接受某项设置，驱动本身没有问题。请去掉“-level”和“-profile:v”，并调低过高的码率。把画面的宽和高缩放到 256 至 4096 像素之间，或改用最高支持 8192 的 hevc_nvenc。RTX 20 之前的 GPU 请加上“-b_ref_mode 0 -bf 0”并去掉“-temporal-aq”。',
        }),
    },
    {
      cause: 'video-codec-unavailable',
      hints: [
        [
          re`cannot get the preset configuration`,
          'h264_nvenc: cannot get the preset configuration',
        ],
      ],
      advise: () =>
        offer({
          en: 'New drivers have dropped NVENC’s old presets. Update FFmpeg, or the program that bundles it, and use "-preset p1" to "p7". With a current FFmpeg, update the driver instead.',
          zh: '新版驱动已移除 NVENC 的旧预设。请更新 FFmpeg（或自带它的程序），并使用“-preset p1”至“p7”。如果 FFmpeg 已是新版，则请更新驱动。',
        }),
    },
  ],
};
