import type { ReactNode } from 'react';
import { formatBytes } from '../../../shared/bytes';
import { componentName } from '../../../shared/component-name';
import type { PlanTicket } from '../../../shared/ipc';
import { appMessages } from '../../../shared/messages/wizard-app';
import { projectWizardMessages as projectMessages } from '../../../shared/messages/wizard-project';
import { reviewMessages as messages } from '../../../shared/messages/wizard-review';
import { runMessages } from '../../../shared/messages/wizard-run';
import { listOf, type TextValue } from '../../../shared/text';
import { Disclosure } from '../../components/Disclosure';
import { Facts } from '../../components/Facts';
import { useSay } from '../../stores/preferences';
import { bytesToDownload } from './draft';
import { Packages } from './Packages';

function amountOf({
  archive: { size, location },
  missingBytes,
}: PlanTicket['archives'][number]): TextValue {
  if ('file' in location) return messages.ownFile();
  if (missingBytes === size) return formatBytes(size);
  return missingBytes === 0
    ? messages.cached()
    : messages.partlyCached({ left: formatBytes(missingBytes), size: formatBytes(size) });
}

/** The head of Review: what, where, and at what cost. */
export function PlanSummary({ ticket }: { ticket: PlanTicket }): ReactNode {
  const { plan, archives, needsAdministrator } = ticket;
  const { python } = plan;
  const say = useSay();
  const published = archives.filter(({ archive }) => 'path' in archive.location);
  const bytes = bytesToDownload(ticket);
  const cached = published.reduce((sum, { archive }) => sum + archive.size, 0) - bytes;
  const own = archives.flatMap(({ archive: { location } }) =>
    'file' in location ? location.file : [],
  );
  // Beside an environment, a bare "Folder" or "Download" would seem to be about its packages.
  const [folder, download] = python
    ? [projectMessages.toolkitFolder(), projectMessages.toolkitDownload()]
    : [appMessages.folder(), runMessages.download()];
  const amount = bytes > 0 ? formatBytes(bytes) : messages.nothingToFetch();
  return (
    <section className="card stack tight">
      <h2 className="headline">{say(plan.title)}</h2>
      <Facts
        facts={[
          [
            python?.isNew ? projectMessages.newEnvironment() : projectMessages.environment(),
            python?.environment,
          ],
          [projectMessages.python(), python?.version],
          [folder, plan.toolkit?.prefix],
          [download, published.length > 0 ? amount : null],
          [messages.cached(), cached > 0 ? formatBytes(cached) : null],
          [
            runMessages.administrator(),
            needsAdministrator ? runMessages.askedOnce() : runMessages.notNeeded(),
          ],
          [messages.ownFile(), own.length > 0 ? listOf(own) : null],
        ]}
      />
      {python && <Packages packages={python.packages} />}
      {archives.length > 0 && (
        <Disclosure label={messages.files({ count: archives.length })}>
          <ul className="small">
            {archives.map((need) => (
              <li key={need.archive.component} className="line">
                <span className="grow">
                  {say(componentName(need.archive.component))}{' '}
                  <span className="muted">{need.archive.version}</span>
                </span>
                <span className="figure">{say(amountOf(need))}</span>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </section>
  );
}
