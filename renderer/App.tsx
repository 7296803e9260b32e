import { useEffect, type ReactNode } from 'react';
import { SafetyNet } from './components/SafetyNet';
import { PageTabs } from './PageTabs';
import { FlowScreen } from './screens/FlowScreen';
import { pages } from './screens/pages';
import { SideBar } from './SideBar';
import { screenOf, useFlow } from './stores/flow';
import { usePage } from './stores/page';
import { useLanguage } from './stores/preferences';

export function App(): ReactNode {
  const flow = useFlow((state) => state.flow);
  const page = usePage((state) => state.page);
  const Page = pages[page].screen;
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return (
    <div className="app">
      <SideBar flow={flow} />
      <div className="content">
        {!flow && <PageTabs />}
        <SafetyNet key={flow ? `${flow.isDetour} ${screenOf(flow)}` : page}>
          {flow ? <FlowScreen flow={flow} /> : <Page />}
        </SafetyNet>
      </div>
    </div>
  );
}
