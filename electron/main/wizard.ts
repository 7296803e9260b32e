import { join } from 'node:path';
import { app, dialog, Menu, nativeTheme } from 'electron';
import { appMessages } from '../../shared/messages/wizard-app';
import { keepLog } from '../engine/log';
import { wasStartedElevated } from '../engine/window-host';
import { ChoicesFile } from './choices-file';
import { EngineClient } from './engine-client';
import { desktopHandlers } from './desktop-handlers';
import { serveChannels } from './ipc-router';
import { PreferencesFile } from './preferences-file';
import { lockDown, openPageSession, registerPageScheme } from './security';
import { WizardWindow } from './window';

/** The unprivileged role: one window, with the engine in a process of its own. */
export async function openWizard(): Promise<void> {
  if (wasStartedElevated()) {
    const { en, zh } = appMessages.startedElevated();
    dialog.showErrorBox(app.name, `${en}\n\n${zh}`);
    app.exit(1);
    return;
  }
  const folder = join(process.env['LOCALAPPDATA'] ?? app.getPath('appData'), 'gpuwright');
  app.setPath('userData', join(folder, 'window'));
  if (!app.requestSingleInstanceLock()) {
    app.quit();
    return;
  }
  keepLog();
  Menu.setApplicationMenu(null);
  registerPageScheme();
  lockDown();

  const preferences = new PreferencesFile(join(folder, 'settings.json'));
  const [stored] = await Promise.all([preferences.read(), app.whenReady()]);
  nativeTheme.themeSource = stored.preferences.theme;
  const engine = new EngineClient((event) => window.send(event));
  const window = new WizardWindow(openPageSession(), engine);
  const choices = new ChoicesFile(join(folder, 'choices.json'));
  serveChannels(window.contents, desktopHandlers(window, { preferences, choices }, engine), engine);
  app.on('second-instance', () => window.bringToFront());
}
