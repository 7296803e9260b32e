import type { ReactNode } from 'react';
import { formatGpuMemory } from '../../shared/gpu-memory';
import { appMessages } from '../../shared/messages/wizard-app';
import { runMessages as messages } from '../../shared/messages/wizard-run';
import { toolMessages } from '../../shared/messages/wizard-tools';
import type { Bandwidth, Check, DeviceFacts, FrameworkVersions } from '../../shared/model/check';
import { verdictOf } from '../../shared/model/verdict';
import type { Text } from '../../shared/text';
import { useSay } from '../stores/preferences';
import { Disclosure } from './Disclosure';
import { Facts } from './Facts';
import { Notice } from './Notice';
import { Command, Output } from './Output';
import { Prose } from './Prose';
import { Section } from './Screen';
import { Badge, Status, type Tone } from './Status';

const THREE_STEPS = ['nvcc', 'device-query', 'bandwidth'];

const VERDICTS: Record<Check['status'], { tone: Tone; word: Text }> = {
  pass: { tone: 'good', word: messages.passed() },
  fail: { tone: 'error', word: messages.failed() },
  skipped: { tone: 'neutral', word: messages.skipped() },
};

const DIRECTIONS = ['hostToDevice', 'deviceToHost', 'deviceToDevice'] as const;

function Device({ device }: { device: DeviceFacts }): ReactNode {
  return (
    <Facts
      facts={[
        [messages.gpu(), device.name],
        [messages.capability(), device.computeCapability],
        [messages.cores(), device.cores],
        [messages.memory(), formatGpuMemory(device.memoryBytes)],
        [messages.driverAndRuntime(), `${device.driverCuda} / ${device.runtimeCuda}`],
      ]}
    />
  );
}

function BandwidthBars({ bandwidth }: { bandwidth: Bandwidth & { name?: string } }): ReactNode {
  const say = useSay();
  const fastest = Math.max(...DIRECTIONS.map((direction) => bandwidth[direction]));
  return (
    <div className="stack snug">
      {bandwidth.name && <strong>{bandwidth.name}</strong>}
      {DIRECTIONS.map((direction) => (
        <div key={direction} className="meter-row">
          <span>{say(messages[direction]())}</span>
          <progress className="large" aria-hidden value={bandwidth[direction]} max={fastest} />
          <strong className="figure">{bandwidth[direction].toFixed(1)} GB/s</strong>
        </div>
      ))}
    </div>
  );
}

function SideBySide({ versions }: { versions: FrameworkVersions }): ReactNode {
  const say = useSay();
  const columns: [Text, cuda: string | null, cudnn: string | null][] = [
    [toolMessages.columnDriver({ version: versions.driver ?? '' }), versions.driverCuda, null],
    [toolMessages.columnToolkit(), versions.toolkit, versions.cudnn],
    [
      toolMessages.columnFramework({ version: versions.framework }),
      versions.frameworkCuda,
      versions.frameworkCudnn,
    ],
  ];
  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map(([heading]) => (
            <th key={heading.en} scope="col">
              {say(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(['CUDA', 'cuDNN'] as const).map((name, row) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {columns.map(([heading, ...values]) => (
              <td key={heading.en}>{values[row] ?? '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function CheckRow({ check, isLarge }: { check: Check; isLarge?: boolean }): ReactNode {
  const say = useSay();
  const { tone, word } = VERDICTS[check.status];
  const bandwidths = check.bandwidths ?? (check.bandwidth ? [check.bandwidth] : []);
  return (
    <li className={isLarge ? 'row large' : 'row'} data-check={check.id}>
      <Status tone={check.warning ? 'warning' : tone} />
      <div className="stack tight grow">
        <div>
          <div className="line">
            <h3 className="grow">{say(check.title)}</h3>
            <Badge tone={tone} text={word} />
          </div>
          {/* A passed check's message would only repeat the facts or the bars below. */}
          {!((check.devices ?? bandwidths[0]) && check.status === 'pass') && (
            <Prose text={check.message} isMuted />
          )}
        </div>
        {check.devices?.map((device, index) => (
          <Device key={index} device={device} />
        ))}
        {bandwidths.map((bandwidth, index) => (
          <BandwidthBars key={index} bandwidth={bandwidth} />
        ))}
        {check.versions && <SideBySide versions={check.versions} />}
        {check.warning && <Notice tone="warning" text={check.warning} />}
        {check.fix && <Prose text={check.fix} />}
        {!check.fix && check.commandsNote && <Prose text={check.commandsNote} isMuted />}
        {!check.fix && check.commands?.map((command) => <Command key={command} text={command} />)}
        {check.output && (
          <Disclosure label={appMessages.details()}>
            <Output text={check.output} />
          </Disclosure>
        )}
      </div>
    </li>
  );
}

export function CheckRows({ checks, isLarge }: { checks: Check[]; isLarge?: boolean }): ReactNode {
  return (
    <ul className="card rows">
      {checks.map((check) => (
        <CheckRow key={check.id} check={check} isLarge={isLarge} />
      ))}
    </ul>
  );
}

/** The three steps large, then the further checks. A failure is never below a group with none. */
export function Checks({ checks }: { checks: Check[] }): ReactNode {
  const isStep = ({ id }: Check): boolean => THREE_STEPS.includes(id);
  const groups = [
    { title: messages.threeSteps(), rows: checks.filter(isStep), isLarge: true },
    { title: messages.furtherChecks(), rows: checks.filter((one) => !isStep(one)), isLarge: false },
  ].filter(({ rows }) => rows.length > 0);
  const failed = groups.filter(({ rows }) => verdictOf(rows) === 'failed');
  return [...new Set([...failed, ...groups])].map(({ title, rows, isLarge }) => (
    <Section key={title.en} title={title}>
      <CheckRows checks={rows} isLarge={isLarge} />
    </Section>
  ));
}
