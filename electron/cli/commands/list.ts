import { formatBytes } from '../../../shared/bytes';
import type { Offer, OfferedRelease } from '../../../shared/catalog/offer';
import { commandMessages as messages } from '../../../shared/messages/cli';
import { listingMessages } from '../../../shared/messages/listing';
import { listToolkits, type ListedToolkit } from '../../engine';
import { exitCodes, type CommandDefinition, type Invocation } from '../command';
import { inColumns, paint } from '../paint';
import { sourceOption } from '../setup-options';

function toolkitLines(toolkits: ListedToolkit[], { say }: Invocation): string[] {
  if (toolkits.length === 0) return [say(messages.noToolkits())];
  const rows = inColumns(
    toolkits.map(({ isActive, isGone, version, cudnn, size, origin, prefix }) => {
      const measured = size === null ? '-' : formatBytes(size);
      return [
        isActive ? paint('good', `* CUDA ${version}`) : `  CUDA ${version}`,
        say(cudnn === null ? messages.withoutCudnn() : messages.withCudnn({ cudnn })),
        isGone ? paint('error', say(listingMessages.folderGone())) : measured,
        origin,
        prefix,
      ];
    }),
  );
  const hasActive = toolkits.some(({ isActive }) => isActive);
  return hasActive ? [...rows, paint('faint', say(messages.activeMark()))] : rows;
}

function offerLines({ source, cuda, cudnn }: Offer, { say }: Invocation): string[] {
  const rowsOf = (product: string, releases: OfferedRelease[]): string[][] =>
    releases.map(({ version, installed, obstacle }) => [
      `  ${product} ${version}`,
      [
        ...(installed ? [paint('good', say(listingMessages.installed()))] : []),
        ...(obstacle ? [paint('warning', say(listingMessages.cannotRun()))] : []),
      ].join('  '),
    ]);
  return [
    '',
    paint('strong', say(listingMessages.offered({ source }))),
    ...inColumns([...rowsOf('CUDA', cuda), ...rowsOf('cuDNN', cudnn)]),
  ];
}

export const listCommand: CommandDefinition<{ available?: boolean; source?: string }> = {
  name: 'list',
  summary: messages.list(),
  options: [{ flags: '--available', description: listingMessages.availableOption() }, sourceOption],
  examples: ['gpuwright list', 'gpuwright list --available --source nvidia-cn'],
  async run(invocation, { available, source }) {
    const { toolkits, gaps, offer } = await listToolkits(available ? { source } : undefined);
    for (const gap of gaps) invocation.note(gap);
    const listed = toolkits.map((toolkit) => {
      const { version, cudnn, prefix, origin, scope, isActive, receipt, size } = toolkit;
      const components = receipt?.archives.map(({ component }) => component) ?? [];
      return { version, cudnn, prefix, origin, scope, active: isActive, components, size };
    });
    invocation.result({ toolkits: listed, available: offer }, () => [
      ...toolkitLines(toolkits, invocation),
      ...(offer ? offerLines(offer, invocation) : []),
    ]);
    return exitCodes.done;
  },
};
