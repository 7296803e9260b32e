import { re } from './pattern';

/** Packages that exist to run on a GPU, beyond the frameworks and the add-ons with a goal. */
export const GPU_PACKAGE = re`bitsandbytes|nunchaku|auto gptq|gptqmodel|(auto)?awq|exllama(v[23])?|flashinfer|sgl kernel
  |deepspeed|apex|transformer engine|tinycudann|gsplat|kaolin|detectron2|spconv|cumm|minkowskiengine
  |torch (scatter|sparse|cluster)|torchsparse|torchao|natten|pycuda|pynvml|cudf|cuml|faiss|llama cpp|vllm
  |ctranslate2|mamba ssm|causal conv1d|nvdiffrast|pytorch3d|mmcv( full)?|pointnet2\w{0,8}|pointops|dcnv\d
  |multiscaledeformableattention|custom rasterizer|diff \w{1,16} rasterization|simple knn|fused ssim
  |deep (gemm|ep)|spas sage attn|flash attn\w{0,12}|nvidia\.\w{1,12}|cuda\.bindings`;

/** The names that packages give to their compiled parts. */
export const COMPILED_MODULE = re`[\w.]{1,60}(\._c|_ext|_cuda|_kernels?|_ops|_gpu)|cuda_\w{1,30}|fused_\w{1,30}|amp_c`;

/** Signs that a text is about a GPU program at all. */
export const GPU_PROGRAM = re`cuda|cudnn|gpu|nvidia|torch|onnxruntime|tensorflow|tensorrt|paddle|mxnet|jax|ggml|llama|whisper
  |xgboost|lightgbm|darknet|caffe|dlib|triton|inductor|unsloth|c10d|${GPU_PACKAGE}`;
