import { inBothLanguages, startFailure } from '../common/start-failure';
import { actForCaller, attachConsole } from '../engine';
import { logFailure, logStart } from '../engine/log';
import { answerTab } from './completion/answer';
import { namedPaths } from './named-paths';
import { runCommandLine, systemLanguage } from './program';

async function main(args: string[]): Promise<number> {
  // A press of Tab keeps no log, and under sudo starts no second process.
  if (args[0] === 'complete' && (args[1] === '--' || args.length === 1)) {
    const words = args.length > 1 ? args.slice(2) : (process.env.GPUWRIGHT_TYPED ?? '').split('\n');
    await answerTab(words, systemLanguage());
    return 0;
  }
  const isElevated = args[0] === '--elevated';
  try {
    if (!isElevated) {
      attachConsole();
      actForCaller(namedPaths(args));
    }
  } catch (error) {
    logStart('gpuwright', args);
    console.error(inBothLanguages(logFailure(startFailure(error))));
    return 1;
  }
  // A reader that has gone, such as `head`, must not stop a change halfway.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  if (!isElevated) return runCommandLine(args);
  const { serveElevated } = await import('../engine/elevated-role');
  return serveElevated(args.slice(1));
}

void main(process.argv.slice(2)).then((code) => {
  // A probe that a command has stopped waiting for must not keep us alive.
  process.stderr.write('', () => process.stdout.write('', () => process.exit(code)));
});
