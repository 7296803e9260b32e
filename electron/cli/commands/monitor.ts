import { Failure } from '../../../shared/failure';
import { formatGpuMemory } from '../../../shared/gpu-memory';
import { monitorMessages as messages } from '../../../shared/messages/monitor';
import type { GpuReading, GpuSample } from '../../../shared/model/check';
import type { Text } from '../../../shared/text';
import { watchGpus } from '../../engine';
import { exitCodes, type CommandDefinition } from '../command';
import { numberOption } from '../number-option';

function shown(value: number | null, unit: string): string {
  return value === null ? '-' : `${Math.round(value)}${unit}`;
}

function describe(time: number, gpu: GpuReading): Text {
  const memory = (bytes: number | null): string => (bytes === null ? '-' : formatGpuMemory(bytes));
  return messages.reading({
    time: new Date(time).toTimeString().slice(0, 8),
    index: gpu.index,
    name: gpu.name,
    load: shown(gpu.utilisationPercent, '%').padStart(4),
    used: memory(gpu.memoryUsedBytes).padStart(7),
    total: memory(gpu.memoryTotalBytes),
    temperature: shown(gpu.temperatureCelsius, ' °C'),
    power: shown(gpu.powerWatts, ' W').padStart(5),
    limit: shown(gpu.powerLimitWatts, ' W'),
  });
}

export const monitorCommand: CommandDefinition<{ count?: string; interval?: string }> = {
  name: 'monitor',
  summary: messages.summary(),
  options: [
    { flags: '--count <readings>', description: messages.countOption() },
    { flags: '--interval <seconds>', description: messages.intervalOption() },
  ],
  examples: ['gpuwright monitor', 'gpuwright monitor --count 60 --interval 0.5 --json'],
  async run(invocation, options) {
    const wished = numberOption('--count', options.count, { min: 1, max: 100_000, isWhole: true });
    const intervalSeconds = numberOption('--interval', options.interval, { min: 0.1, max: 3600 });
    const isLive = process.stdout.isTTY && !invocation.isJson;
    let left = wished ?? (isLive ? Infinity : 1);
    const samples: GpuSample[] = [];
    const missed: { time: number; reason: Text }[] = [];
    let last: GpuSample | undefined;
    const stop = new AbortController();
    process.once('SIGINT', () => stop.abort());

    function onSample(sample: GpuSample): void {
      const { time, gpus, failure } = sample;
      // With no first reading there is nothing to wait for.
      if (failure && !last) throw Failure.from(failure);
      if (failure && !last?.failure) invocation.note(failure.message);
      last = sample;
      if (!invocation.isJson)
        invocation.result({}, () => gpus.map((gpu) => invocation.say(describe(time, gpu))));
      else if (!failure) samples.push(sample);
      if (failure) missed.push({ time, reason: failure.message });
      if (--left === 0) stop.abort();
    }
    await watchGpus(onSample, stop.signal, { intervalSeconds });
    if (invocation.isJson) invocation.result({ samples, missed }, () => []);
    return missed.length > 0 ? exitCodes.failed : exitCodes.done;
  },
};
