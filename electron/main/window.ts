import { join } from 'node:path';
import {
  app,
  BrowserWindow,
  nativeImage,
  nativeTheme,
  Notification,
  screen,
  type App,
  type Session,
  type WebContents,
} from 'electron';
import icon from '../../assets/icons/256x256.png';
import { EVENT_CHANNEL, type RequestOf, type WizardEvent } from '../../shared/ipc';
import type { EngineClient } from './engine-client';
import { PAGE_URL } from './security';
import { log } from '../common/log';

/** As in electron-builder.yml. Windows shows no notification from a program without one. */
const APP_ID = 'app.gpuwright';
const ZOOM_FACTORS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2];
const ZOOM_KEYS: Record<string, number> = { '+': 1, '=': 1, '-': -1, '0': 0 };

export class WizardWindow {
  readonly frame: BrowserWindow;
  readonly contents: WebContents;
  /** Held, since one that has been collected answers no click. */
  private notification: Notification | undefined;

  constructor(
    session: Session,
    private readonly engine: EngineClient,
  ) {
    (app as Partial<App>).setAppUserModelId?.(APP_ID);
    const room = screen.getPrimaryDisplay().workAreaSize;
    this.frame = new BrowserWindow({
      title: 'GPUwright',
      icon: nativeImage.createFromDataURL(icon),
      width: Math.min(1080, room.width),
      height: Math.min(760, room.height),
      minWidth: 640,
      minHeight: 440,
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#14161c' : '#f7f8fb',
      webPreferences: {
        session,
        preload: join(__dirname, 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    this.contents = this.frame.webContents;
    this.frame.on('close', (event) => {
      if (!engine.isChangingMachine) return;
      event.preventDefault();
      // A page that has crashed cannot ask.
      if (this.contents.isCrashed()) void this.cancelAndClose();
      else this.send({ kind: 'close-requested' });
    });
    this.frame.on('focus', () => {
      this.frame.flashFrame(false);
      this.notification?.close();
    });
    this.contents.on('before-input-event', (_event, { type, control, key }) => {
      const direction = ZOOM_KEYS[key];
      if (type === 'keyDown' && control && direction !== undefined) this.zoom(direction);
    });
    this.contents.on('console-message', ({ level, message }) => {
      if (level === 'error') log(`Page: ${message}`);
    });
    this.contents.on('render-process-gone', (_event, { reason, exitCode }) => {
      log(`The page ended: ${reason}, code ${exitCode}`);
    });
    void this.frame.loadURL(PAGE_URL);
  }

  send(event: WizardEvent): void {
    if (!this.contents.isDestroyed()) this.contents.send(EVENT_CHANNEL, event);
  }

  bringToFront(): void {
    if (this.frame.isMinimized()) this.frame.restore();
    this.frame.focus();
  }

  /** On the task bar. Null takes it away. */
  showProgress(progress: RequestOf<'window:progress'>): void {
    if (!progress) this.frame.setProgressBar(-1);
    else
      this.frame.setProgressBar(progress.fraction, { mode: progress.isHeld ? 'paused' : 'normal' });
  }

  /** Only for someone who is looking elsewhere. */
  notify(words: RequestOf<'window:notify'>): void {
    if (this.frame.isFocused()) return;
    this.frame.flashFrame(true);
    this.notification = new Notification({ ...words, icon: nativeImage.createFromDataURL(icon) });
    this.notification.on('click', () => this.bringToFront()).show();
  }

  /** Closes once the run under way has been rolled back. */
  async cancelAndClose(): Promise<void> {
    await this.engine.cancelRun();
    this.frame.destroy();
  }

  private zoom(direction: number): void {
    const now = ZOOM_FACTORS.findIndex((factor) => factor > this.contents.zoomFactor - 0.01);
    const next = direction === 0 ? 1 : ZOOM_FACTORS[now + direction];
    if (next) this.contents.setZoomFactor(next);
  }
}
