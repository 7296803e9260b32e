import type { ReactNode } from 'react';
import { appMessages } from '../../../shared/messages/wizard-app';
import { homeMessages as messages } from '../../../shared/messages/wizard-home';
import type { MachineChoices } from '../../../shared/model/choices';
import type { KeptChoices } from '../../../shared/model/kept-choices';
import { listOf, toText, type TextValue } from '../../../shared/text';
import { Button } from '../../components/Button';
import { Notice } from '../../components/Notice';
import { forgetChoices, resumeFlow } from '../../stores/flow';
import { useSay } from '../../stores/preferences';

function partsOf({ intent }: KeptChoices, { goals, addOns }: MachineChoices): TextValue[] {
  const titles = (intent.goals ?? []).map((goal): TextValue => {
    const [id, version] = goal.split('@');
    const title = [...goals, ...addOns].find((one) => one.id === id)?.title ?? id ?? goal;
    return version ? messages.keptVersion({ title, version }) : title;
  });
  const cuda = intent.cuda ? [appMessages.cuda({ version: intent.cuda })] : [];
  if (intent.kind === 'setup') {
    const folder = intent.folder ? [messages.keptFolder({ folder: intent.folder })] : [];
    return [...titles, ...cuda, ...folder];
  }
  const { cudnn, installer, prefix } = intent;
  return [
    ...titles,
    ...cuda,
    ...(cudnn && /^[\d.]+$/.test(cudnn) ? [appMessages.cudnn({ version: cudnn })] : []),
    ...(installer ? [toText(installer)] : []),
    ...(prefix ? [messages.keptFolder({ folder: prefix })] : []),
  ];
}

interface Props {
  kept: KeptChoices;
  choices: MachineChoices;
  isPrimary: boolean;
}

export function Unfinished({ kept, choices, isPrimary }: Props): ReactNode {
  const say = useSay();
  const parts = partsOf(kept, choices);
  return (
    <Notice
      tone="info"
      title={messages.keptTitle()}
      text={parts.length > 0 ? messages.kept({ choices: listOf(parts) }) : messages.keptUsual()}
    >
      <div className="cluster">
        <Button look={isPrimary ? 'primary' : undefined} onClick={resumeFlow}>
          {say(messages.continueKept())}
        </Button>
        <Button onClick={forgetChoices}>{say(messages.discardKept())}</Button>
      </div>
    </Notice>
  );
}
