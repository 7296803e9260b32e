import { symptomFixes } from '../../messages/explain-symptoms';
import { look } from '../../model/remedy';
import type { Cause } from '../cause';
import { amid, re, unless } from '../pattern';
import { CANNOT, IS_FATAL } from '../phrases';
import { clearLibraryPath, offer, replaceTorch } from '../remedies';

/** Source code, a build system's probes, and failures that the program lives with. */
const IS_REPORTED = unless(
  re`\.cuh?\(\d+\): error|might be async|%s|error_t\b|performing test|compiler|graph capture|shutting down|deinitialized|gpu process|\.(h|cuh)\b.{0,12}no such`,
);

const IN_KERNEL =
  /launch.?fail|invalid.?(?:argument|value|resource|pitch)|illegal|code\W{0,2}(?:77|700|719)\b|invalid.handle|error 4 in|out.of.resources|driverapi/;

export const gpuCallFailed: Cause = {
  id: 'gpu-call-failed',
  isVague: true,
  isLead: true,
  title: {
    en: 'A CUDA call failed, and this text does not say why',
    zh: 'CUDA 调用失败，但这段文字没有说明原因',
  },
  meaning: {
    en: 'This error has several causes: a full GPU, a driver in a bad state, a build that does not fit the GPU, or the program itself.',
    zh: '这个错误有多种原因：显存已满、驱动状态异常、程序版本与 GPU 不匹配，或程序自身有问题。',
  },
  fix: {
    en: 'Close other programs on the GPU and try a smaller batch or workload. Then restart the computer, and see that "nvidia-smi" lists the GPU, under the number that the program asks for. If it stays, update the driver, and take a current build of the program that is made for this GPU and for a CUDA that the driver runs; if you compile it, name your GPU’s architecture.',
    zh: '先关闭其他占用 GPU 的程序，并减小批大小或工作量。然后重启电脑，确认“nvidia-smi”能列出 GPU，且编号与程序指定的一致。如果仍然报错，请更新驱动，并改用支持这块 GPU、且 CUDA 版本不高于驱动上限的最新程序版本；自行编译时请指定 GPU 的架构。',
    remedies: [look('checkup')],
  },
  resemblances: [
    [
      re`exit(ed)? (with )?code.{0,16}(0xc0000409|0xc0000005|3221226505|3221225477)`,
      'error: exited with code 0xC0000409',
    ],
    [
      re`illegal address in cuda|os call failed or operation not supported|init a gpu test`,
      'Illegal address in CUDA queue',
      'Error 304: OS call failed or operation not supported',
      "error: couldn't init a GPU test",
    ],
    [
      re`nvml_success ==.{0,120}assert failed`,
      'NVML_SUCCESS == DriverAPI::get() INTERNAL ASSERT FAILED',
    ],
    [
      re`llm response: unexpected eof|llama runner process (has terminated|no longer running)`,
      'error reading llm response: unexpected EOF',
      'error: llama runner process no longer running',
    ],
    [
      re`cu(blas|solver|sparse|rand|dnn)_status_(?!success|bad_param)\w|cufft_(internal_error|exec_failed|setup_failed|invalid_plan)
        |cu(blas|solver|sparse|fft|rand).{0,24}(internal error|(execution|initialization|launch) failed)
        |blas \w{0,16} launch failed|${CANNOT} (create|initialize) (the )?cu(blas|solver|sparse|fft|rand)
        |blas operation using streamexecutor|execution failed at.{0,80}blas`,
      'CUBLAS_STATUS_NOT_INITIALIZED',
      'cuFFT error: CUFFT_INTERNAL_ERROR',
      'cuSolver had an internal error',
      'Blas SGEMM launch failed',
      'could not create cuBLAS handle',
      'error: BLAS operation using StreamExecutor without BLAS support',
      'execution failed at blas.h',
    ],
    [
      re`nvrtc_error_\w|(nvrtc|ptxas|jit).{0,24}compil(e|ation) (error|failed)|nvrtccompileprogram`,
      'NVRTC_ERROR_COMPILATION',
      'ptxas: compilation failed',
      'nvrtcCompileProgram failed',
    ],
    [
      re`\bcuda (runtime |driver |kernel |api |call )?(error|failure|failed)(?![a-z]|_t\b)(?! (\d{3}, |0\b|no error|check|handl|string))${IS_REPORTED}(?!${amid('falling back to copy')})
        |\bcuda_error_[a-z]{3}${IS_REPORTED}|check failed.{0,40}cudasuccess|unspecified launch failure
        |\b(cuda[a-z]{4,24}|cu(ctx|mem|module|device|launch)[a-z_\d]{0,24})(\(.{0,40}\))? (failed|returned [1-9])`,
      'Cuda Error in makeContext: 4',
      'CUDA_ERROR_INVALID_CONTEXT',
      'Check failed: status == cudaSuccess',
      'error: unspecified launch failure',
      'cudaMemcpy() failed',
    ],
    [
      re`\bcuda (\w{1,12} ){1,2}(error|failed)\b${IS_FATAL}${IS_REPORTED}|cu(blas|solver|sparse|fft|dnn|rand) (runtime )?(error|failure|failed)\b
        |error while calling cu|\bgpu.{0,40}(fail(s|ed)? to (launch|execute|run)|launch failed)${IS_REPORTED}
        |${CANNOT} launch.{0,24}kernel|\(error-code \d+\)${amid(re`cuda|gpu`)}|current device: \d+, in function
        |\.(cu|cuh)(:| at line | line |\()\d+.{0,60}(unknown error|failed with error)|cutlass.{0,60}error internal`,
      'CUDA status error in main',
      'cuBLAS error 13',
      'Error while calling cudaFree',
      'the GPU solver failed to launch',
      'could not launch the CUDA kernel',
      'error in cuda_main.cpp (error-code 30)',
      'CUDA stopped. current device: 0, in function run',
      'a.cu:12: unknown error',
      'cutlass gave: Error Internal',
    ],
  ],
  machine: { topic: 'gpu', findings: ['gpu-too-new', 'driver-too-old', 'mixed-libraries'] },
  advise(scene) {
    const { line } = scene;
    const isTorch = /runtimeerror: cu/.test(line);
    if (/os call failed/.test(line)) return offer(symptomFixes.driverAndContainer());
    if (/operation not supported|error_not_supported/.test(line))
      return offer(symptomFixes.noMemoryPools());
    if (/exit.{0,30}(?:0xc0|32212)/.test(line)) return offer(symptomFixes.nativeCrash());
    if (/named symbol not found|error.?500\b/.test(line))
      return offer(symptomFixes.driverAndContainer());
    if (
      /nvrtc|ptxas|\bjit|compiling|link error|file.not.found/.test(line) ||
      /cuda_error_file_not_found/.test(scene.near)
    )
      return offer(symptomFixes.runtimeCompilerFailed(), look('checkup'));
    if (/blas(?!\/)|cu(?:dnn_status|dnn (?:error|fail)|solver|sparse|fft|rand)/.test(line))
      return offer(
        symptomFixes.mathLibraryFailed(),
        clearLibraryPath(scene),
        ...(isTorch ? (replaceTorch(scene)?.fix?.remedies ?? []) : []),
      );
    return IN_KERNEL.test(line)
      ? { meaning: symptomFixes.kernelFault(), fix: symptomFixes.kernelFaultFix() }
      : undefined;
  },
};
