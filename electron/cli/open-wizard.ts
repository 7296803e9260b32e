import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../../shared/failure';
import { cliMessages as messages } from '../../shared/messages/cli';
import { startMessages } from '../../shared/messages/start';
import { appMessages } from '../../shared/messages/wizard-app';
import { hasDesktop, leaveTerminal, wasStartedElevated } from '../engine';
import type { Output } from './output';

/** Opens the wizard from a desktop package or a checkout. False, with the reason, where it cannot. */
export async function openWizard(output: Output): Promise<boolean> {
  const project = join(__dirname, '..');
  const starter = join(project, 'scripts', 'start.ts');
  const isPackaged = 'electron' in process.versions;
  const canShow = hasDesktop();
  if (!canShow || !(isPackaged || existsSync(starter))) {
    output.note(canShow ? messages.noWizard() : messages.noDisplay());
    return false;
  }
  if (wasStartedElevated()) {
    output.note(appMessages.startedElevated());
    return false;
  }
  if (isPackaged) {
    const env = { ...process.env, ...leaveTerminal(), ELECTRON_RUN_AS_NODE: undefined };
    spawn(process.execPath, { env, detached: true, stdio: 'ignore', windowsHide: false }).unref();
  } else {
    const args = ['--import', 'tsx', starter];
    const child = spawn(process.execPath, args, {
      cwd: project,
      stdio: 'inherit',
      windowsHide: false,
    });
    await once(child, 'exit');
    if (child.exitCode !== 0) throw new Failure('wizard-failed', startMessages.wizardFailed());
  }
  return true;
}
