import { app } from 'electron';
import { logStart } from '../engine/log';
import { showStartFailure, watchStart } from './watch-start';

/** UAC and pkexec drop the environment, so the role comes as an argument. */
async function start(): Promise<void> {
  const elevatedAt = process.argv.indexOf('--elevated');
  if (elevatedAt === -1) {
    logStart('wizard', process.argv.slice(1));
    watchStart();
    // Not awaited: it waits for Chromium, which waits for us.
    import('./wizard').then(({ openWizard }) => openWizard()).catch(showStartFailure);
    return;
  }
  // Electron would outlive an error, hidden, with its parent waiting.
  process.on('uncaughtException', () => app.exit(1));
  const code = await import('../engine/elevated-role')
    .then(({ serveElevated }) => serveElevated(process.argv.slice(elevatedAt + 1)))
    .catch(() => 1);
  app.exit(code);
}

export const started = start();
