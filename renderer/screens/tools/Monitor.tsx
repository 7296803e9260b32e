import { useEffect, useState, type ReactNode } from 'react';
import { formatGpuMemory } from '../../../shared/gpu-memory';
import { runMessages } from '../../../shared/messages/wizard-run';
import { toolMessages as messages } from '../../../shared/messages/wizard-tools';
import type { GpuReading, GpuSample } from '../../../shared/model/check';
import { toText, type Text } from '../../../shared/text';
import { onEvent, tell, useAnswer } from '../../bridge';
import { Notice } from '../../components/Notice';
import { Screen, Section } from '../../components/Screen';
import { Busy } from '../../components/Status';
import { useSay } from '../../stores/preferences';

const SAMPLES_SHOWN = 61;
/** nvidia-smi can hang, and then the last figures must not pass for live ones. */
const FRESH_MS = 5000;
const RESTART_MS = 2000;

interface Measure {
  title: Text;
  read: (gpu: GpuReading) => number | null;
  /** The card's own limit, where it has one; else the chart's top is 100. */
  limit?: (gpu: GpuReading) => number | null;
  format: (value: number) => string;
}

const MEASURES: Measure[] = [
  {
    title: messages.utilisation(),
    read: (gpu) => gpu.utilisationPercent,
    format: (value) => `${value}%`,
  },
  {
    title: runMessages.memory(),
    read: (gpu) => gpu.memoryUsedBytes,
    limit: (gpu) => gpu.memoryTotalBytes,
    format: formatGpuMemory,
  },
  {
    title: messages.temperature(),
    read: (gpu) => gpu.temperatureCelsius,
    format: (value) => `${value} °C`,
  },
  {
    title: messages.power(),
    read: (gpu) => gpu.powerWatts,
    limit: (gpu) => gpu.powerLimitWatts,
    format: (value) => `${Math.round(value)} W`,
  },
];

/** The runs of known values, as points. A missing value is a gap in the line. */
function stretchesOf(values: (number | null)[], top: number): [x: number, y: number][][] {
  const stretches: [number, number][][] = [[]];
  values.forEach((value, at) => {
    if (value === null) stretches.push([]);
    else stretches.at(-1)?.push([SAMPLES_SHOWN - values.length + at, 100 - (100 * value) / top]);
  });
  return stretches.filter((points) => points.length > 0);
}

function Chart(props: { measure: Measure; readings: (GpuReading | undefined)[] }): ReactNode {
  const { measure, readings } = props;
  const say = useSay();
  const values = readings.map((reading) => (reading ? measure.read(reading) : null));
  const [latest, now = null] = [readings.at(-1), values.at(-1)];
  const limit = (latest && measure.limit?.(latest)) || null;
  const top = Math.max(limit ?? 100, ...values.filter((value) => value !== null));
  const right = SAMPLES_SHOWN - 1;
  return (
    <figure className="card stack tight">
      <figcaption className="line">
        <span className="grow muted">{say(measure.title)}</span>
        <span className="figure">
          {now === null ? (
            <span className="muted">{say(messages.notReported())}</span>
          ) : (
            <strong className="headline">{measure.format(now)}</strong>
          )}
          {now !== null && limit && <span className="muted"> / {measure.format(limit)}</span>}
        </span>
      </figcaption>
      <svg className="chart" viewBox={`0 -2 ${right} 104`} preserveAspectRatio="none" aria-hidden>
        {[0, 50, 100].map((y) => (
          <line key={y} x2={right} y1={y} y2={y} />
        ))}
        {stretchesOf(values, top).map((points, index) => (
          <g key={index}>
            <polygon
              points={`${points[0]?.[0]},100 ${points.join(' ')} ${points.at(-1)?.[0]},100`}
            />
            <polyline points={points.join(' ')} />
          </g>
        ))}
      </svg>
    </figure>
  );
}

/** The last minute's samples. The newest is `now` only while it is fresh. */
function useSamples(): { samples: GpuSample[]; now?: GpuSample; trouble?: Text } {
  const [samples, setSamples] = useState<GpuSample[]>([]);
  const [stale, setStale] = useState<GpuSample>();
  const { failure, retry } = useAnswer('monitor:watch', null);
  const latest = samples.at(-1);
  useEffect(() => {
    const stopListening = onEvent((event) => {
      if (event.kind !== 'gpu-sample') return;
      setSamples((earlier) => [...earlier, event.sample].slice(-SAMPLES_SHOWN));
    });
    return () => {
      stopListening();
      tell('monitor:stop', null);
    };
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setStale(latest), failure ? 0 : FRESH_MS);
    return () => clearTimeout(timer);
  }, [latest, failure]);
  // The watch itself fails only where the engine's process has ended.
  useEffect(() => {
    const timer = failure && setTimeout(retry, RESTART_MS);
    return () => clearTimeout(timer);
  }, [failure, retry]);
  const trouble = failure?.text ?? latest?.failure?.message;
  return { samples, trouble, now: trouble || latest === stale ? undefined : latest };
}

export function Monitor(): ReactNode {
  const say = useSay();
  const { samples, now, trouble } = useSamples();
  return (
    <Screen title={messages.monitor()} lead={messages.monitorLead()}>
      {trouble && (
        <Notice tone="info" title={messages.monitorUnavailable()} text={trouble}>
          <p className="muted small">{say(messages.monitorKeepsTrying())}</p>
        </Notice>
      )}
      {!trouble && !now && <Busy text={messages.monitorStarting()} />}
      {now?.gpus.map(({ index, name }) => {
        const readings = samples.map(({ gpus }) => gpus.find((gpu) => gpu.index === index));
        return (
          <Section key={index} title={toText(`GPU ${index} · ${name}`)}>
            <div className="columns wide">
              {MEASURES.map((measure) => (
                <Chart key={measure.title.en} measure={measure} readings={readings} />
              ))}
            </div>
          </Section>
        );
      })}
    </Screen>
  );
}
