import { fixMessages } from '../../messages/explain-fixes';
import { symptomFixes } from '../../messages/explain-symptoms';
import type { Cause } from '../cause';
import { amid, re, unless } from '../pattern';
import { CANNOT } from '../phrases';

/** TensorFlow goes on with a slower algorithm; advice for another case; another kind of memory. */
const IS_REAL = unless(
  re`freed_by_count|the caller indicates|\b(if|avoid|prevent|in case of) (\w+ ){0,4}out of (gpu )?memory|heap out of|shared mem|cpuallocator`,
);

export const outOfMemory: Cause = {
  id: 'out-of-memory',
  title: { en: 'The GPU’s memory is full', zh: '显存不足' },
  meaning: {
    en: 'The program asked for more GPU memory than is free. CUDA itself works: this is no fault of the set-up.',
    zh: '程序申请的显存超过了剩余容量。CUDA 本身工作正常，这不是安装配置的问题。',
  },
  fix: {
    en: 'Use a smaller batch, context, model or input, or a lower precision, and close other programs that use the GPU ("nvidia-smi" lists them). Where the program has such settings, put fewer layers on the GPU, turn on offloading, or shrink the memory pool that it reserves.',
    zh: '减小批大小、上下文、模型或输入，或降低精度，并关闭其他占用 GPU 的程序（“nvidia-smi”会列出它们）。如果程序有相应设置，可减少放到 GPU 上的层数、把部分数据转移到内存（offload），或缩小它预留的显存池。',
  },
  avoid: {
    en: 'Reinstall nothing. CUDA_VISIBLE_DEVICES chooses GPUs and does not limit memory.',
    zh: '不需要重装任何东西。CUDA_VISIBLE_DEVICES 用于选择 GPU，并不能限制显存。',
  },
  proofs: [
    [
      re`paging file is too small|winerror 1455|页面文件太小`,
      '[WinError 1455] The paging file is too small. Error loading cudnn_cnn64_9.dll',
      '页面文件太小',
    ],
    [
      re`(cuda out of memory|oom when allocating tensor|out of memory error on gpu
        |torch\.(cuda\.)?outofmemoryerror)${IS_REAL}`,
      'CUDA out of memory. Tried to allocate 2 GiB',
    ],
  ],
  signs: [
    [
      re`((cuda|cupy|gpu|cumem).{0,60}out of memory
        |out of memory.{0,60}(cuda|gpu|vram|error-code:? 2\b)
        |out of (gpu|cuda|video|device) memory
        |out of memory (while )?(trying )?(to )?allocat)${IS_REAL}`,
      'the GPU ran out of memory',
    ],
    [
      re`cuda error memory allocation|cu(blas|dnn|solver|sparse|fft)(_status)?_alloc_failed
        |resource exhausted.{0,60}(oom|out of memory|failed to alloc)
        |${CANNOT} allocate.{0,24}(cuda|gpu|on (the )?device)
        |bfc arena.{0,160}(failed to allocate|available memory of)|would exceed allowed memory
        |cudamalloc.{0,40}bad_alloc|显存(不足|不够|溢出|已满|耗尽)|爆显存`,
      'failed to allocate CUDA0 buffer',
      'CUDA error memory allocation',
      'would exceed allowed memory',
      '爆显存',
      'CUBLAS_STATUS_ALLOC_FAILED',
      'RESOURCE_EXHAUSTED: Out of memory',
      'BFCArena: failed to allocate 2 GB',
      'cudaMalloc threw bad_alloc',
      '显存不足',
    ],
    [
      re`(not enough|not have enough|[iu]nsufficient) (free 
        |available )?((gpu|video|device) (memory|ram)|vram)(?!\?)|not fit in (vram|gpu)
        |is less than desired gpu|no available memory for the cache
        |(larger than|exceeds).{0,80}kv cache|not enough memory.{0,40}mem-fraction`,
      'not enough VRAM',
      'Model does not fit in VRAM',
      'is less than desired GPU',
      'ValueError: No available memory for the cache blocks',
      'the length is larger than what the KV cache holds',
      'Not enough memory. Raise --mem-fraction-static',
    ],
  ],
  hints: [
    [
      re`cudamalloc failed|requires more.{0,12}memory.{0,24}than is available
        |dst tensor is not initialized|enough gpu ram|(gpu|cuda|显卡) 内存(不足|溢出)
        |(cuda|gpu|vram) oom\b|cuda (runtime )?error 2( at|\)|\n|$)|device memory is insufficient
        |enforce allocating|bad_alloc: out_of_memory|gpu memory.{0,16}could not be allocated
        |error allocating.{0,24}of device memory|not have enough (available )?memory`,
      'GPU OOM in step 4',
      'cudamalloc failed',
      'dst tensor is not initialized',
      'enough GPU ram',
      'device memory is insufficient',
      'Enforce allocating <= available failed',
      'bad_alloc: out_of_memory',
      'the model requires more system memory than is available',
      'GPU 内存不足',
      'CUDA error 2 at a.cu',
      '4 GB of GPU memory could not be allocated',
      'Error allocating 8 MB of device memory',
      'the device does not have enough memory',
    ],
  ],
  resemblances: [
    [
      re`too much memory.{0,24}(gpu|cuda)|allocation on device|(gpu|cuda|device|vram) (memory |buffer )?alloc(ation)? (has )?fail
        |${CANNOT} (allocate|reserve).{0,60}(vram|kv cache|(compute|pp) buffers?|device memory|workspace)
        |\boutofmemory(error)?\b${amid(re`cuda|gpu|trt|torch`)}${unless('java')}|modules are dispatched on the cpu|cumemalloc.{0,16}fail`,
      'error: too much memory asked of the GPU pool',
      'error: Allocation on device',
      'device buffer allocation failed',
      'failed to allocate compute buffers',
      '[TRT] Error Code 2: OutOfMemory',
      'ValueError: some modules are dispatched on the CPU',
      'cuMemAlloc has failed',
    ],
  ],
  isSetupFault: false,
  machine: { topic: 'gpu' },
  advise({ line, near }) {
    if (/paging file|1455|页面文件/.test(line))
      return { meaning: fixMessages.pagingFile(), fix: fixMessages.enlargePagingFile() };
    return /vllm|sglang|gpu.memory.utilization|mem.fraction.static|cache blocks/.test(near)
      ? { fix: symptomFixes.serverMemory() }
      : undefined;
  },
};
