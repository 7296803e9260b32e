import { program, type Remedy } from '../../../model/remedy';
import type { Advice, Scene } from '../../cause';
import { matchCompanions } from '../../extensions';
import { amid, re } from '../../pattern';
import { exposeFolders, offer, pip, torchIndex } from '../../remedies';
import type { Program } from '../program';

/** TorchCodec's wheels declare no PyTorch, so pip cannot choose. */
const CODEC_FOR_TORCH: Record<string, string> = {
  '2.5': '0.1',
  '2.6': '0.2',
  '2.7': '0.5',
  '2.8': '0.7',
  '2.9': '0.9',
  '2.10': '0.10',
};

function installCodec(scene: Scene, ...otherwise: Remedy[]): Advice {
  const torch = /pytorch version \((2\.\d\d?)\./.exec(scene.text)?.[1] ?? scene.torch;
  const release = CODEC_FOR_TORCH[torch?.split('.', 2).join('.') ?? ''];
  const install = release
    ? [pip(scene, 'install --force-reinstall --no-deps', `torchcodec==${release}.*`)]
    : otherwise;
  return offer(
    {
      en: 'TorchCodec needs FFmpeg’s shared libraries, which a lone ffmpeg program lacks: install FFmpeg 7 with conda, or your distribution’s ffmpeg package; on Windows, take a "shared" build of 7 and put its bin folder on Path, or copy its DLLs into the torchcodec folder. Its release must also fit PyTorch: 0.5 for 2.7, 0.7 for 2.8, 0.9 for 2.9, 0.10 for 2.10, and the newest after that, from the same index as PyTorch.',
      zh: 'TorchCodec 需要 FFmpeg 的共享库，只有 ffmpeg 可执行文件是不够的：请用 conda 安装 FFmpeg 7，或安装发行版的 ffmpeg 软件包；Windows 上请下载 7 的“shared”版本，把其 bin 文件夹加入 Path，或把其中的 DLL 复制到 torchcodec 文件夹。它的版本还必须与 PyTorch 对应：2.7 用 0.5，2.8 用 0.7，2.9 用 0.9，2.10 用 0.10，更高版本用最新版，并与 PyTorch 来自同一个软件源。',
    },
    program('conda install -c conda-forge "ffmpeg=7"'),
    ...install,
  );
}

function supplyNpp(scene: Scene): Advice | undefined {
  const major = /lib(?:npp\w{1,4}|nvrtc|cudart)\.so\.(1[23]): cannot open/.exec(scene.text)?.[1];
  if (!major) return undefined;
  return offer(
    {
      en: `This TorchCodec is built for CUDA ${major}, and needs its NPP and NVRTC libraries. If PyTorch has another CUDA, reinstall torchcodec from PyTorch’s own index for that CUDA, or from the cpu index if you decode only on the CPU. Otherwise install NPP and put it on the library path.`,
      zh: `当前的 TorchCodec 是为 CUDA ${major} 构建的，需要该版本的 NPP 和 NVRTC 库。如果 PyTorch 用的是别的 CUDA，请从 PyTorch 对应 CUDA 的软件源重装 torchcodec；只用 CPU 解码时也可以从 cpu 源安装。否则请安装 NPP 并把它加入库搜索路径。`,
    },
    pip(scene, 'install', major === '12' ? 'nvidia-npp-cu12' : 'nvidia-npp'),
    exposeFolders(scene, major === '12' ? 'nvidia/npp/lib' : 'nvidia/cu13/lib'),
  );
}

const torchCodec: Program = {
  id: 'torchcodec',
  packages: [],
  mark: /torchcodec/,
  errors: [
    {
      cause: 'extension-mismatch',
      mends: [
        'extension-mismatch',
        'cuda-library-missing',
        'runtime-missing',
        'gpu-package-failed',
      ],
      hints: [
        [
          re`could not (load|find module).{0,240}libtorchcodec|could not run torchcodec_ns::`,
          "Could not run 'torchcodec_ns::decode' on this backend",
          'Could not load this library: libtorchcodec_core7.so',
        ],
      ],
      advise: (scene) => supplyNpp(scene) ?? installCodec(scene),
    },
    {
      cause: 'package-missing',
      hints: [
        [
          re`torchcodec is required for|(no module named|please install) torchcodec['"]`,
          'ImportError: TorchCodec is required for loading',
          "No module named 'torchcodec'",
        ],
      ],
      advise: (scene) => installCodec(scene, pip(scene, 'install torchcodec')),
    },
    {
      cause: 'cpu-only-build',
      hints: [
        [
          re`unsupported device: cuda${amid('torchcodec')}`,
          'torchcodec error: Unsupported device: cuda',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'This TorchCodec has no CUDA. Reinstall it from PyTorch’s index for your CUDA (on Windows, from conda-forge), in the release that fits your PyTorch. FFmpeg must list cuvid under "ffmpeg -decoders".',
            zh: '当前的 TorchCodec 不支持 CUDA。请从 PyTorch 对应 CUDA 的软件源（Windows 上用 conda-forge）重装与 PyTorch 配套的版本。“ffmpeg -decoders”中必须列出 cuvid。',
          },
          pip(
            scene,
            'install --force-reinstall --no-deps torchcodec --index-url',
            torchIndex(scene.torchCuda ?? '12.8'),
          ),
        ),
    },
  ],
};

const torchAudio: Program = {
  id: 'torchaudio',
  packages: [],
  errors: [
    {
      cause: 'release-clash',
      hints: [
        [
          re`torchaudio has no attribute (audiometadata|(list|set|get)_audio_backend|info\b|sox_effects|io\b)
            |no module named torchaudio\.(backend|io|sox_effects)`,
          "AttributeError: module 'torchaudio' has no attribute 'info'",
          "No module named 'torchaudio.backend'",
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'torchaudio 2.9 removed this. Upgrade the package that calls it (pyannote.audio 4, a current SpeechBrain or WhisperX), or go back to PyTorch 2.8. GTX 10 cards need cu126 in place of cu128.',
            zh: 'torchaudio 2.9 已移除该功能。请升级调用它的软件包（pyannote.audio 4、新版 SpeechBrain 或 WhisperX），或退回 PyTorch 2.8。GTX 10 系列请把 cu128 换成 cu126。',
          },
          pip(
            scene,
            'install torch==2.8.0 torchvision==0.23.0 torchaudio==2.8.0 --index-url',
            torchIndex('12.8'),
          ),
        ),
    },
    {
      cause: 'release-clash',
      resemblances: [
        [
          re`couldn't find appropriate backend to handle|no audio i/o backend is available`,
          "RuntimeError: couldn't find appropriate backend to handle a.wav",
          'RuntimeError: no audio I/O backend is available',
        ],
      ],
      advise: (scene) =>
        offer(
          {
            en: 'torchaudio has nothing to read this file with. Install soundfile, and FFmpeg 6 or older for M4A and video. See that the file exists, too.',
            zh: 'torchaudio 没有可用于读取该文件的后端。请安装 soundfile；M4A 和视频还需要 FFmpeg 6 或更早版本。同时请确认文件存在。',
          },
          pip(scene, 'install soundfile'),
        ),
    },
    {
      cause: 'extension-mismatch',
      hints: [
        [
          re`could not load this library.{0,240}(_|lib)torchaudio\.(abi3\.)?(pyd|so)`,
          'OSError: Could not load this library: _torchaudio.pyd',
        ],
      ],
      advise: matchCompanions,
    },
    {
      cause: 'runtime-missing',
      resemblances: [
        [
          re`error: failed to initialize ffmpeg extension|requires ffmpeg extension which is not`,
          'RuntimeError: Failed to initialize FFmpeg extension',
          'Error: StreamReader requires FFmpeg extension which is not available',
        ],
      ],
      advise: () =>
        offer(
          {
            en: 'torchaudio loads the shared libraries of FFmpeg 4, 5 or 6: neither a later release nor a lone ffmpeg program will do. Install FFmpeg 6; on Windows, a "shared" build, with its bin folder on Path.',
            zh: 'torchaudio 需要加载 FFmpeg 4、5 或 6 的共享库：更新的版本或单独的 ffmpeg 可执行文件都不行。请安装 FFmpeg 6；Windows 上请使用“shared”版本，并把其 bin 文件夹加入 Path。',
          },
          program('conda install -c conda-forge "ffmpeg<7"'),
        ),
    },
  ],
};

export const audioLibraries: Program[] = [torchCodec, torchAudio];
