import type { ReactNode } from 'react';
import type { PreflightRow } from '../../../shared/doctor/preflight';
import type { Finding } from '../../../shared/model/finding';
import { listOf } from '../../../shared/text';
import { goalMessages as messages } from '../../../shared/messages/wizard-goal';
import { Button } from '../../components/Button';
import { CheckAgain } from '../../components/CheckAgain';
import { Disclosure } from '../../components/Disclosure';
import { Prose } from '../../components/Prose';
import { Status } from '../../components/Status';
import { useMachine } from '../../stores/machine';
import { openDriverFor } from '../../stores/page';
import { useSay } from '../../stores/preferences';

function Row({
  row,
  onDriver,
}: {
  row: PreflightRow;
  onDriver: (() => void) | undefined;
}): ReactNode {
  const say = useSay();
  const hasButton = row.id === 'driver' && onDriver !== undefined;
  // The button knows which CUDA is asking, and the row's own remedy does not.
  const remedies = row.action?.remedies?.filter(({ kind }) => !hasButton || kind !== 'change');
  return (
    <li className="row" data-row={row.id}>
      <Status tone={row.status === 'ok' ? 'good' : row.status} />
      <h2 className="row-label">{say(row.title)}</h2>
      <div className="stack snug grow">
        {row.found.map((found, index) => (
          <strong key={index}>{say(found)}</strong>
        ))}
        <Prose text={row.meaning} isMuted />
        {row.action && <Prose text={row.action} remedies={remedies} />}
      </div>
      {hasButton && row.action && <Button onClick={onDriver}>{say(messages.seeDriver())}</Button>}
    </li>
  );
}

/** The check of this computer: one line, and above it the rows that stand in the way. */
export function Readiness({
  cuda,
  objections,
}: {
  cuda: string | undefined;
  objections: Finding[];
}): ReactNode {
  const checkup = useMachine((state) => state.checkup);
  if (!checkup) return null;
  const { snapshot, choices } = checkup;
  const hasGpu = snapshot.gpus.length > 0;
  const rowsOf = (rows: PreflightRow[]): ReactNode => (
    <ul className="card rows">
      {rows.map((row) => (
        <Row key={row.id} row={row} onDriver={hasGpu ? () => openDriverFor(cuda) : undefined} />
      ))}
    </ul>
  );
  const isReady = choices.preflight.every(({ isUrgent }) => !isUrgent);
  // The objection says the same of the driver, and for this very goal.
  const isDriverNamed = objections.some(({ id }) => id.startsWith('driver-'));
  const wrong = choices.preflight.filter(
    ({ id, isUrgent }) => isUrgent && !(id === 'driver' && isDriverNamed),
  );
  const found = listOf([...new Set(snapshot.gpus.map(({ name }) => name)), snapshot.system.name]);
  const summary = hasGpu ? messages.ready({ found }) : messages.readyToCompile();
  return (
    <div className="stack tight" data-readiness>
      {wrong.length > 0 && rowsOf(wrong)}
      <Disclosure label={isReady && !isDriverNamed ? summary : messages.otherChecks()}>
        <div className="stack tight">
          {rowsOf(choices.preflight.filter((row) => !wrong.includes(row)))}
          <div className="cluster">
            <CheckAgain />
          </div>
        </div>
      </Disclosure>
    </div>
  );
}
