import { formatBytes } from '../../../shared/bytes';
import { Failure } from '../../../shared/failure';
import { bundleMessages as messages } from '../../../shared/messages/bundle';
import { totalSize } from '../../../shared/plan/space';
import type { Text } from '../../../shared/text';
import { makeBundle, planBundle, type BundlePlan, type BundleWriter } from '../../engine';
import { exitCodes, type CommandDefinition, type Invocation } from '../command';
import { ProgressDisplay } from '../progress';
import { setupIntent, setupOptions, type SetupOptions } from '../setup-options';

export const bundleCommand: CommandDefinition<SetupOptions & { lock?: string; node?: string }> = {
  name: 'bundle',
  summary: messages.summary(),
  arguments: [{ name: '<dir>', description: messages.folderArgument() }],
  options: [
    ...setupOptions,
    { flags: '--lock <file>', description: messages.lockOption() },
    { flags: '--node <file|none>', description: messages.nodeOption() },
  ],
  changesMachine: true,
  examples: [
    'gpuwright bundle /media/usb/cuda --cuda 12.3 --cudnn 8.9.7 --platform windows-x86_64',
    'gpuwright bundle /srv/cuda --lock gpuwright.lock --accept-license',
  ],
  async run(invocation, options, [folder = '']) {
    const intent = { ...setupIntent(options), lock: options.lock, node: options.node };
    if (invocation.isDryRun) {
      const plan = await planBundle(folder, intent);
      showResult(invocation, plan, false, [invocation.say(reviewOf(plan))]);
      return exitCodes.done;
    }
    await makeBundle(folder, intent, {
      review(plan, licences) {
        invocation.note(reviewOf(plan));
        return invocation.acceptLicences(licences);
      },
      watch: (write) => writeWithProgress(write, invocation),
      finish(plan, changed) {
        const lines = changed
          ? [invocation.say(messages.done()), `  ${plan.installLine}`]
          : [invocation.say(messages.unchanged())];
        showResult(invocation, plan, changed, lines);
      },
    });
    return exitCodes.done;
  },
};

function reviewOf({ setup, downloads, folder }: BundlePlan): Text {
  const { cuda, platform } = setup;
  const [count, size] = [downloads.length, formatBytes(totalSize(downloads))];
  const cudnn = setup.cudnn ?? messages.noCudnn();
  return messages.review({ cuda, cudnn, platform, count, size, folder });
}

async function writeWithProgress(write: BundleWriter, invocation: Invocation): Promise<void> {
  const display = new ProgressDisplay(invocation, messages.copied);
  const cancellation = new AbortController();
  const cancel = (): void => cancellation.abort(new Failure('cancelled', messages.interrupted()));
  process.once('SIGINT', cancel).once('SIGTERM', cancel);
  try {
    await write({ report: display.report, signal: cancellation.signal });
  } finally {
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
    display.stop();
  }
}

function showResult(
  invocation: Invocation,
  plan: BundlePlan,
  changed: boolean,
  lines: string[],
): void {
  for (const warning of plan.commandLine.warnings) invocation.note(warning);
  const { platform, cuda, cudnn } = plan.setup;
  const downloads = plan.downloads.map(({ component, version, url, sha256, size }) => {
    return { component, version, url, sha256, size };
  });
  const json = {
    changed,
    folder: plan.folder,
    platform,
    cuda,
    cudnn,
    downloads,
    licenses: plan.licences,
    commandLine: plan.commandLine.platforms,
  };
  invocation.result(json, () => lines);
}
