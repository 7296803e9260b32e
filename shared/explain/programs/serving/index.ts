import type { Program } from '../program';
import { chatGlm } from './chatglm';
import { flashInfer } from './flashinfer';
import { ktransformers, lmdeploy, ollamaLog, xinference } from './other-servers';
import { autoAwq, autoGptq, exllama } from './quantisers';
import { deepGemm, sglang } from './sglang';
import { tensorRtLlm, torchTensorRt } from './tensorrt-llm';
import { koboldCpp, webUi } from './web-uis';

export const serving: Program[] = [
  sglang,
  deepGemm,
  flashInfer,
  tensorRtLlm,
  lmdeploy,
  ktransformers,
  xinference,
  autoGptq,
  autoAwq,
  exllama,
  koboldCpp,
  webUi,

  ollamaLog,
  torchTensorRt,

  chatGlm,
];
