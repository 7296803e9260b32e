import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Failure } from '../../shared/failure';
import { appMessages as messages } from '../../shared/messages/wizard-app';
import { useSay } from '../stores/preferences';
import { Button } from './Button';
import { CopyReport } from './CopyReport';
import { Notice } from './Notice';

interface Props {
  failure: Failure | undefined;
  retry?: () => void;
}

/** A request that failed: why, and ways to ask again and to report it. */
export function Trouble({ failure, retry }: Props): ReactNode {
  const say = useSay();
  if (!failure) return null;
  // The report has its own button below.
  const remedies = failure.text.remedies?.filter(
    (remedy) => failure.isUsage || remedy.kind !== 'look' || remedy.place !== 'report',
  );
  return (
    <Notice tone="error" text={failure.text} remedies={remedies}>
      {!failure.isUsage && (
        <div className="cluster">
          {retry && (
            <Button icon={RefreshCw} onClick={retry}>
              {say(messages.tryAgain())}
            </Button>
          )}
          <CopyReport key={failure.message} />
        </div>
      )}
    </Notice>
  );
}
