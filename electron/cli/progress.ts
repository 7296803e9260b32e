import { MultiBar, Presets, type SingleBar } from 'cli-progress';
import { formatBytes } from '../../shared/bytes';
import { cliMessages as messages } from '../../shared/messages/cli';
import { outageMessages } from '../../shared/messages/outage';
import type { Progress, Report } from '../../shared/model/progress';
import type { Text } from '../../shared/text';
import type { Output } from './output';

const SPEED_WINDOW_MS = 5000;
const MAX_COMPONENT_BARS = 6;

interface Transfer {
  size: number;
  downloaded: number;
  unpacked: number;
  bar?: SingleBar | undefined;
}

type TransferProgress = Extract<Progress, { kind: 'download' | 'unpack' }>;

/** On a terminal, a bar for the whole and one for each archive under way. Elsewhere, plain lines. */
export class ProgressDisplay {
  private readonly transfers = new Map<string, Transfer>();
  private readonly stalled = new Set<string>();
  private samples: { at: number; bytes: number }[] = [];
  private bars: { all: MultiBar; total: SingleBar } | null = null;

  constructor(
    private readonly output: Pick<Output, 'say' | 'note'>,
    private readonly describeDone = messages.unpacked,
  ) {}

  readonly report: Report = (progress) => {
    if (progress.kind === 'stalled') {
      if (this.stalled.size === 0) this.line(outageMessages.stalled(progress));
      this.stalled.add(progress.component);
    }
    if (progress.kind === 'download' && this.stalled.delete(progress.component)) {
      if (this.stalled.size === 0) this.line(outageMessages.flowing());
    }
    if (progress.kind === 'download' || progress.kind === 'unpack') this.transfer(progress);
    if (progress.kind === 'log') this.line(progress.message);
    if (progress.kind === 'elevation' && progress.isWaiting) {
      this.line(messages.waitingForAdministrator());
    }
  };

  stop(): void {
    this.bars?.all.update();
    this.bars?.all.stop();
    this.bars = null;
  }

  private line(text: Text): void {
    if (this.bars) this.bars.all.log(`${this.output.say(text)}\n`);
    else this.output.note(text);
  }

  private transfer({ kind, component, bytes, size }: TransferProgress): void {
    const transfer = this.transfers.get(component) ?? { size, downloaded: 0, unpacked: 0 };
    const wasDone = transfer.unpacked === size;
    this.transfers.set(component, transfer);
    transfer[kind === 'download' ? 'downloaded' : 'unpacked'] = bytes;
    if (wasDone) return;
    if (process.stderr.isTTY) this.draw(component, transfer);
    if (transfer.unpacked === size)
      this.line(this.describeDone({ component, size: formatBytes(size) }));
  }

  private draw(component: string, transfer: Transfer): void {
    const { all, total } = (this.bars ??= this.createBars());
    const { size, downloaded, unpacked } = transfer;
    const transfers = [...this.transfers.values()];
    if (unpacked === size) {
      if (transfer.bar) all.remove(transfer.bar);
      transfer.bar = undefined;
    } else if (unpacked > 0) {
      if (transfers.filter(({ bar }) => bar).length < MAX_COMPONENT_BARS) {
        transfer.bar ??= all.create(size, 0);
      }
      const detail = `${formatBytes(downloaded)} / ${formatBytes(size)}`;
      transfer.bar?.update(unpacked, { name: component, detail });
    }
    const sum = (field: 'size' | 'downloaded' | 'unpacked'): number =>
      transfers.reduce((bytes, each) => bytes + each[field], 0);
    total.setTotal(sum('size'));
    const detail = this.output.say(this.rate(sum('unpacked'), sum('size')));
    total.update(sum('unpacked'), { name: this.output.say(messages.total()), detail });
  }

  private rate(bytes: number, size: number): Text {
    const now = Date.now();
    this.samples = [
      ...this.samples.filter(({ at }) => now - at < SPEED_WINDOW_MS),
      { at: now, bytes },
    ];
    const [first = { at: now, bytes }] = this.samples;
    const speed = ((bytes - first.bytes) * 1000) / Math.max(now - first.at, 1);
    if (speed <= 0) return messages.waiting();
    return messages.rate({ speed: formatBytes(speed), seconds: Math.ceil((size - bytes) / speed) });
  }

  private createBars(): { all: MultiBar; total: SingleBar } {
    const format = '{bar} {percentage}% {name}  {detail}';
    const options = {
      format,
      barsize: 24,
      autopadding: true,
      clearOnComplete: true,
      forceRedraw: true,
    };
    const all = new MultiBar({ ...options, gracefulExit: false }, Presets.shades_classic);
    return { all, total: all.create(1, 0, { name: '', detail: '' }) };
  }
}
