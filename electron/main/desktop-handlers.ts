import { app, clipboard, dialog, nativeTheme, shell } from 'electron';
import { Failure } from '../../shared/failure';
import type { DesktopChannel, Handlers } from '../../shared/ipc';
import { isAllowedLink } from '../../shared/links';
import { appMessages as messages } from '../../shared/messages/wizard-app';
import { scopeSchema } from '../../shared/model/basics';
import { languageOfLocale } from '../../shared/text';
import { sourcesAtStart } from '../engine/window-host';
import type { ChoicesFile } from './choices-file';
import type { EngineClient } from './engine-client';
import type { PreferencesFile } from './preferences-file';
import { reportWhateverBroke } from './report';
import type { WizardWindow } from './window';

export function desktopHandlers(
  window: WizardWindow,
  { preferences, choices }: { preferences: PreferencesFile; choices: ChoicesFile },
  engine: EngineClient,
): Handlers<DesktopChannel> {
  return {
    'app:start': async () => {
      const stored = await preferences.read();
      return {
        ...stored,
        ...sourcesAtStart(stored.preferences.source),
        kept: await choices.read(),
        version: app.getVersion(),
        systemLanguage: languageOfLocale(app.getPreferredSystemLanguages()[0] ?? ''),
        scope: scopeSchema.safeParse(app.commandLine.getSwitchValue('scope').toLowerCase()).data,
        isResuming: process.env.GPUWRIGHT_RESUME === 'driver',
      };
    },
    'preferences:save': (changed) => {
      nativeTheme.themeSource = changed.theme;
      return preferences.write(changed);
    },
    'choices:keep': (kept) => choices.write(kept),
    'path:choose': async ({ kind, title }) => {
      const { filePaths } = await dialog.showOpenDialog(window.frame, {
        title,
        properties: [kind === 'file' ? 'openFile' : 'openDirectory'],
      });
      return filePaths[0] ?? null;
    },
    // Never openPath, which would start a program if the path named one.
    'path:show': (path) => shell.showItemInFolder(path),
    'link:open': (url) => {
      if (!isAllowedLink(url)) throw new Failure('link-refused', messages.linkRefused());
      return shell.openExternal(url);
    },
    'clipboard:write': (text) => clipboard.writeText(text),
    'report:copy': async (language) => {
      clipboard.writeText(await reportWhateverBroke(engine, language));
    },
    'window:cancel-and-close': () => window.cancelAndClose(),
    'window:progress': (progress) => window.showProgress(progress),
    'window:notify': (words) => window.notify(words),
  };
}
