// All that a user can ask. The command line and the wizard's engine process import nothing else.

// Looking
export { runDoctor } from './doctor';
export { explainLog, readLog } from './explain';
export { readHistory } from './history';
export { installedVersions, knownNames, listToolkits, type ListedToolkit } from './listing';
export { freeBytesAt, viewMachine, type Look } from './machine';
export { makeReport } from './report';
export { readTuning } from './tuning';
export { takeSnapshot } from '../probe/snapshot';
export { watchGpus } from '../probe/watch-gpus';
export { compareHostsFor, compareHostsWithout } from './other-host';
export { judgeTypedSource } from './typed-source';

// Choosing
export { askAdvice } from './advice';
export { listComponents, listExtras } from './choices';
export { frameworkChoices } from '../../shared/advisor/goals';
export { addOnChoices } from '../../shared/goals';

// Changing: one plan and one run serve every kind of intent.
export { planChange, type Recovery } from './change';
export { obstacleOf, previewPlan, runPlan } from './run';
export { PauseSwitch } from '../download/pause-switch';

// Running things
export { checkPython, createProject, findPythons, verify } from './checks';
export { envFormats, environmentWith, printSelection } from './selection';
export { openTerminalWith, requireSelection } from './selection-failures';
export { openTerminalIn } from './python-terminal';
export { checkDocker } from './docker-test';

// Lock files, bundles and the cache
export { findBundleBeside } from './bundle/find';
export { planBundle } from './setups';
export type { BundlePlan } from '../../shared/teams/plan-bundle';
export { emptyCache, readCache } from './cache';
export { makeBundle, makeLock, saveLock, type BundleWriter } from './teams';

// What a face needs of its process
export {
  actForCaller,
  attachConsole,
  hasDesktop,
  leaveTerminal,
  pageOpener,
  type NamedPaths,
} from './terminal-host';
export { setProxyResolver } from '../download/proxy';
export { wasStartedElevated } from '../os/elevated-start';
export { frameworkMirrors, packageMirrors } from '../../shared/catalog/python-mirrors';
export { archivesTakenBy } from '../../shared/plan/archive-needs';
export { archivesOfPlan } from './archive-needs';
