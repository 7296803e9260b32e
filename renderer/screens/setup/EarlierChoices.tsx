import type { ReactNode } from 'react';
import { Findings } from '../../components/Findings';
import type { Draft } from '../change/draft';

/** What became of choices that were made for another version. */
export function EarlierChoices({ draft }: { draft: Draft }): ReactNode {
  const findings = draft.value?.plan.findings ?? [];
  return <Findings findings={findings.filter(({ id }) => id === 'earlier-choice')} />;
}
