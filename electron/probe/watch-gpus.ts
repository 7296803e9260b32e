import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../shared/failure';
import type { GpuReading, GpuSample } from '../../shared/model/check';
import { queryGpuFields, type GpuFields } from './gpu-readings';

const MEBIBYTE = 1024 * 1024;

/** Every driver that runs CUDA 11 knows these; one unknown field would fail the whole query. */
const FIELDS = [
  'index',
  'name',
  'utilization.gpu',
  'memory.used',
  'memory.total',
  'temperature.gpu',
  'power.draw',
  'power.limit',
];

function readingOf(row: GpuFields): GpuReading {
  function numberOf(field: string, unit = 1): number | null {
    const value = parseFloat(row[field] ?? '');
    return Number.isNaN(value) ? null : value * unit;
  }
  return {
    index: numberOf('index') ?? 0,
    name: row.name ?? '',
    utilisationPercent: numberOf('utilization.gpu'),
    memoryUsedBytes: numberOf('memory.used', MEBIBYTE),
    memoryTotalBytes: numberOf('memory.total', MEBIBYTE),
    temperatureCelsius: numberOf('temperature.gpu'),
    powerWatts: numberOf('power.draw'),
    powerLimitWatts: numberOf('power.limit'),
  };
}

async function takeSample(): Promise<GpuSample> {
  try {
    const rows = await queryGpuFields(FIELDS);
    return { time: Date.now(), gpus: rows.map(readingOf) };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { time: Date.now(), gpus: [], failure: error.toData() };
  }
}

/** Reads all GPUs at once and then at each interval, until the signal, whether or not they answer. */
export async function watchGpus(
  onSample: (sample: GpuSample) => void,
  signal: AbortSignal,
  { intervalSeconds = 1 }: { intervalSeconds?: number | undefined } = {},
): Promise<void> {
  try {
    for (;;) {
      const due = performance.now() + intervalSeconds * 1000;
      const sample = await takeSample();
      signal.throwIfAborted();
      onSample(sample);
      await sleep(Math.max(due - performance.now(), 0), null, { signal });
    }
  } catch (error) {
    // Whatever the error: Ctrl+C in a terminal also ends the nvidia-smi that is running.
    if (!signal.aborted) throw error;
  }
}
