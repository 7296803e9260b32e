import { dirname } from 'node:path';
import type { EngineChannel, Handlers, WizardEvent } from '../../shared/ipc';
import type { Snapshot } from '../../shared/model/snapshot';
import * as engine from '../engine';
import { PlanDesk } from './plan-desk';

/** In a window there is time to wait for what the machine shows about an error. */
const EXPLAIN_PATIENCE_MS = 10_000;

/** A portable .exe unpacks itself elsewhere, and says where it was started. */
const appFolder = process.env.PORTABLE_EXECUTABLE_DIR ?? dirname(process.execPath);

export function engineHandlers(send: (event: WizardEvent) => void): Handlers<EngineChannel> {
  const plans = new PlanDesk((reports) => send({ kind: 'progress', reports }));
  let monitor = new AbortController();

  // Choices are judged against the last look at the machine, so that each click is answered at once.
  let lastLook: Snapshot | undefined;
  const look = async (): Promise<Snapshot> => (lastLook = await engine.takeSnapshot());
  const recall = async (): Promise<Snapshot> => lastLook ?? look();

  return {
    'machine:look': async ({ deep }) => {
      const view = await engine.viewMachine({ deep });
      lastLook = view.snapshot;
      return view;
    },
    'disk:free': engine.freeBytesAt,
    'cache:read': engine.readCache,
    'cache:clear': engine.emptyCache,
    'bundle:find': () => engine.findBundleBeside([appFolder, dirname(appFolder)]),
    'history:read': engine.readHistory,
    'tuning:read': engine.readTuning,
    'advice:get': ({ source, method, prefix, ...wish }) =>
      engine.askAdvice({ ...wish, from: { source, method, prefix } }, recall),
    'advice:setup': (question) => engine.askAdvice(question, recall),
    'catalog:cuda': (request) => engine.listComponents(request, recall),
    'install:extras': (request) => engine.listExtras(request, recall),
    'plan:make': ({ intent, isFinal }) => plans.make(intent, isFinal ? look : recall, isFinal),
    'plan:run': (request) => plans.run(request),
    'hosts:compare': (about) =>
      'plan' in about
        ? plans.compareHosts(about.plan, about.isDown)
        : engine.compareHostsWithout(about.failed, about.intent),
    'run:pause': (isPaused) => plans.setPaused(isPaused),
    'run:cancel': () => plans.cancel(),
    'toolkit:verify': (prefix) => engine.verify({ prefix }, look),
    'toolkit:terminal': engine.openTerminalWith,
    'python:terminal': engine.openTerminalIn,
    'error:explain': async (log) =>
      engine.explainLog('file' in log ? await engine.readLog(log.file) : log.text, {
        patienceMs: EXPLAIN_PATIENCE_MS,
      }),
    'report:make': engine.makeReport,
    'source:judge': engine.judgeTypedSource,
    'python:find': engine.findPythons,
    'python:check': (python) => engine.checkPython(python, look),
    'starter:create': (request) => engine.createProject({ ...request, keepsApart: true }, recall),
    'monitor:watch': () => {
      monitor.abort();
      monitor = new AbortController();
      return engine.watchGpus((sample) => send({ kind: 'gpu-sample', sample }), monitor.signal);
    },
    'monitor:stop': () => monitor.abort(),
  };
}
