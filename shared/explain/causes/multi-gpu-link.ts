import { fixMessages } from '../../messages/explain-fixes';
import { program } from '../../model/remedy';
import type { Cause } from '../cause';
import { re } from '../pattern';

export const multiGpuLink: Cause = {
  id: 'multi-gpu-link',
  title: {
    en: 'The GPUs cannot reach each other',
    zh: '多块 GPU 之间无法通信',
  },
  meaning: {
    en: 'NCCL, which joins several GPUs, could not use shared memory or direct transfers between them.',
    zh: '负责多卡通信的 NCCL 无法使用共享内存，或无法在 GPU 之间直接传输。',
  },
  fix: {
    en: 'In a container, give it more shared memory with "--ipc=host". Otherwise turn off direct transfers and InfiniBand as below, and between machines name the network card in NCCL_SOCKET_IFNAME. Give each process its own GPU with free memory, and take a PyTorch for a CUDA that the driver runs. RTX 50 cards need NCCL 2.26.2 or later: upgrade PyTorch or nvidia-nccl-cu12. CUDA_VISIBLE_DEVICES=0 avoids NCCL. If it still fails, the lines that NCCL then prints give the reason.',
    zh: '在容器中请用“--ipc=host”增加共享内存。否则按下面的方法关闭直接传输和 InfiniBand；多机之间还需用 NCCL_SOCKET_IFNAME 指定网卡。每个进程应使用各自的、有空闲显存的 GPU，PyTorch 的 CUDA 版本不能高于驱动的上限。RTX 50 系列需要 NCCL 2.26.2 或更高版本，请升级 PyTorch 或 nvidia-nccl-cu12。设置 CUDA_VISIBLE_DEVICES=0 可以不用 NCCL。如果仍然失败，NCCL 随后输出的内容会说明原因。',
    remedies: [program('export NCCL_P2P_DISABLE=1 NCCL_IB_DISABLE=1 NCCL_DEBUG=INFO')],
  },
  signs: [
    [re`distributed package doesn't have nccl`, "Distributed package doesn't have NCCL built in"],
  ],
  hints: [
    [
      re`nccl.{0,120}(unhandled (system|cuda) error|/dev/shm|shared memory segment)|ncclsystemerror
        |peer access is not supported between|faster communication broadband via p2p`,
      'NCCL error: unhandled system error',
      'ncclsystemerror',
      'peer access is not supported between',
      "this GPU doesn't support faster communication broadband via P2P",
    ],
  ],
  resemblances: [
    [
      re`nccl (internal|unhandled cuda|remote|invalid usage) error|nccl (error|failure)|duplicate gpu detected|paddle works well on single gpu`,
      'ncclInternalError: a check failed',
      'NCCL failure in allreduce',
      'Duplicate GPU detected',
      'Paddle works well on single GPU, but fails on two',
    ],
  ],
  machine: { topic: 'gpu' },
  advise: ({ line }) =>
    /have nccl/.test(line)
      ? { meaning: fixMessages.noNccl(), fix: fixMessages.useGloo() }
      : undefined,
};
