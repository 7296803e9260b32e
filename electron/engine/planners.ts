import type { Intent } from '../../shared/model/intent';
import { planCudnn } from '../../shared/plan/add-cudnn';
import { repositoryName } from '../../shared/plan/apt-repository';
import { dockerPlan, needsRepository } from '../../shared/plan/docker';
import { driverPlan } from '../../shared/plan/driver';
import { planInstall } from '../../shared/plan/install';
import { repairPlan } from '../../shared/plan/repair';
import { withDownloads } from '../../shared/plan/repair-downloads';
import { planSetup } from '../../shared/plan/setup';
import { planUse } from '../../shared/plan/switch';
import { tdrDelay, tunePlan } from '../../shared/plan/tune';
import { planRecovery, planUndo } from '../../shared/plan/undo';
import { planRemoval } from '../../shared/plan/uninstall';
import { os } from '../os';
import { inspect } from './doctor';
import { facts } from './facts';
import type { Planner } from './planner';
import { setupFacts } from './setup-facts';

export const planners: { [Kind in Intent['kind']]: Planner<Kind> } = {
  install: (intent, snapshot) => planInstall(intent, snapshot, facts),
  setup: async (intent, snapshot) =>
    planSetup(intent, snapshot, await setupFacts(intent, snapshot)),
  cudnn: (intent, snapshot) => planCudnn(intent, snapshot, facts),
  use: (intent, snapshot) => planUse(intent, snapshot, facts),
  uninstall: (intent, snapshot) => planRemoval(intent, snapshot, facts),
  undo: (intent, snapshot) => planUndo(intent, snapshot, facts),
  recover: (intent, snapshot) => planRecovery(intent, snapshot, facts),
  async repair(intent, snapshot) {
    const plan = repairPlan(intent, snapshot, await inspect(snapshot, { deep: intent.deep }));
    return withDownloads(plan, intent, snapshot, facts);
  },
  async driver(intent, snapshot) {
    return driverPlan(intent, snapshot, snapshot.system.isWsl ? null : await os.driverFacts());
  },
  async docker(intent, snapshot) {
    const found = await os.dockerFacts();
    const repository = needsRepository(snapshot, found)
      ? await facts.aptRepository(facts.source(intent.source), repositoryName(snapshot))
      : null;
    return dockerPlan(intent, snapshot, found, repository);
  },
  async tune(intent, snapshot) {
    const current = await os.settings.registry?.read(tdrDelay);
    return tunePlan(intent, snapshot, current?.type === 'REG_DWORD' ? current.data : null);
  },
};
