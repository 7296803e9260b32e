import { Check, CirclePlay, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import logo from '../assets/icons/icon.svg';
import { appMessages as messages } from '../shared/messages/wizard-app';
import { goalMessages } from '../shared/messages/wizard-goal';
import { stepTitles } from './screens/FlowScreen';
import { languageNames } from './screens/home/Settings';
import { groupOf, pageGroups, settingsGroup, type PageGroup } from './screens/pages';
import {
  customise,
  customSteps,
  goToStep,
  isBeforeRun,
  resumeFlow,
  useFlow,
  type CustomStep,
  type Flow,
} from './stores/flow';
import { openPage, usePage } from './stores/page';
import { changePreferences, useLanguage, useSay } from './stores/preferences';

function GroupLink({ group }: { group: PageGroup }): ReactNode {
  const say = useSay();
  const isCurrent = usePage(({ page }) => groupOf(page) === group);
  const { icon: Icon, title, names } = group;
  return (
    <li>
      <button
        className="side-item"
        title={say(title)}
        aria-current={isCurrent || undefined}
        onClick={() => openPage(names[0])}
      >
        <Icon aria-hidden />
        <span className="side-label">{say(title)}</span>
      </button>
    </li>
  );
}

function Pages(): ReactNode {
  const say = useSay();
  const hasKept = useFlow(({ kept }) => kept !== null);
  return (
    <nav aria-label={say(messages.navigation())}>
      <ul>
        {pageGroups.map((group) => (
          <GroupLink key={group.names[0]} group={group} />
        ))}
        {hasKept && (
          <li>
            <button
              className="side-item carry-on"
              title={say(goalMessages.carryOn())}
              onClick={resumeFlow}
            >
              <CirclePlay aria-hidden />
              <span className="side-label">{say(goalMessages.carryOn())}</span>
            </button>
          </li>
        )}
      </ul>
    </nav>
  );
}

/** Under Review, while one of them is open. */
function CustomSteps({ current }: { current: CustomStep }): ReactNode {
  const say = useSay();
  return (
    <ul className="rail-branch" aria-label={say(goalMessages.customise())}>
      {customSteps.map((step) => (
        <li key={step}>
          <button
            className="side-item"
            aria-current={step === current ? 'step' : undefined}
            onClick={() => customise(step)}
          >
            {say(stepTitles[step])}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Earlier steps can be gone back to, until the machine starts to change. */
function StepRail({ flow }: { flow: Flow }): ReactNode {
  const say = useSay();
  const { steps, index, customising } = flow;
  return (
    <nav aria-label={say(messages.steps())}>
      <ol className="rail">
        {steps.map((step, position) => (
          <li key={step}>
            <button
              className="side-item"
              data-place={position < index ? 'passed' : position > index ? 'ahead' : undefined}
              aria-current={position === index && !customising ? 'step' : undefined}
              disabled={position >= index + (customising ? 1 : 0) || !isBeforeRun(flow)}
              onClick={() => goToStep(step)}
            >
              <span className="rail-mark" aria-hidden>
                {position < index ? <Check /> : position + 1}
              </span>
              <span className="side-label">{say(stepTitles[step])}</span>
            </button>
            {customising && position === index && <CustomSteps current={customising} />}
          </li>
        ))}
      </ol>
    </nav>
  );
}

export function SideBar({ flow }: { flow: Flow | null }): ReactNode {
  const say = useSay();
  const other = useLanguage() === 'en' ? 'zh-CN' : 'en';
  return (
    <header className="side">
      <div className="brand">
        <img src={logo} alt="" width={30} height={30} />
        GPUwright
      </div>
      {flow ? <StepRail flow={flow} /> : <Pages />}
      <div>
        <ul>
          {!flow && <GroupLink group={settingsGroup} />}
          <li>
            <button
              className="side-item"
              lang={other}
              title={languageNames[other]}
              onClick={() => changePreferences({ language: other })}
            >
              <Languages aria-hidden />
              <span className="side-label">{languageNames[other]}</span>
            </button>
          </li>
        </ul>
        <p className="side-note">{say(messages.unaffiliated())}</p>
      </div>
    </header>
  );
}
