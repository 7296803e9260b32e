import type { Plan } from '../../shared/model/plan';
import { archiveNeeds, type ArchiveNeed } from '../../shared/plan/archive-needs';
import { facts } from './facts';

export function archivesOfPlan(plan: Plan): Promise<ArchiveNeed[]> {
  return archiveNeeds(plan.steps, facts);
}
