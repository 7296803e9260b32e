import {
  CircuitBoard,
  FlaskConical,
  History as HistoryIcon,
  House,
  Settings as SettingsIcon,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { appMessages } from '../../shared/messages/wizard-app';
import { homeMessages } from '../../shared/messages/wizard-home';
import { runMessages } from '../../shared/messages/wizard-run';
import { toolMessages } from '../../shared/messages/wizard-tools';
import type { Text } from '../../shared/text';
import type { PageName } from '../stores/page';
import { Explain } from './home/Explain';
import { History } from './home/History';
import { Home } from './home/Home';
import { Report } from './home/Report';
import { Settings } from './home/Settings';
import { Verify } from './home/Verify';
import { Winners } from './home/Winners';
import { Frameworks } from './tools/Frameworks';
import { Monitor } from './tools/Monitor';
import { Docker, Driver } from './tools/Offer';
import { Starter } from './tools/Starter';
import { Tune } from './tools/Tune';

export const pages: Record<PageName, { title: Text; screen: ComponentType }> = {
  home: { title: appMessages.home(), screen: Home },
  explain: { title: homeMessages.explain(), screen: Explain },
  winners: { title: homeMessages.winners(), screen: Winners },
  history: { title: homeMessages.history(), screen: History },
  report: { title: homeMessages.report(), screen: Report },
  frameworks: { title: toolMessages.frameworks(), screen: Frameworks },
  starter: { title: toolMessages.starter(), screen: Starter },
  monitor: { title: toolMessages.monitor(), screen: Monitor },
  driver: { title: toolMessages.driver(), screen: Driver },
  docker: { title: toolMessages.docker(), screen: Docker },
  tune: { title: toolMessages.tune(), screen: Tune },
  settings: { title: appMessages.settings(), screen: Settings },
  verify: { title: runMessages.stepVerify(), screen: Verify },
};

/** One entry of the side bar: something that a person came to do. */
export interface PageGroup {
  title: Text;
  icon: LucideIcon;
  names: [PageName, ...PageName[]];
}

export const pageGroups: PageGroup[] = [
  { title: appMessages.home(), icon: House, names: ['home'] },
  { title: appMessages.groupMend(), icon: Wrench, names: ['explain', 'winners', 'report'] },
  {
    title: appMessages.groupUse(),
    icon: FlaskConical,
    names: ['frameworks', 'starter', 'monitor'],
  },
  { title: appMessages.groupSystem(), icon: CircuitBoard, names: ['driver', 'docker', 'tune'] },
  { title: homeMessages.history(), icon: HistoryIcon, names: ['history'] },
];

export const settingsGroup: PageGroup = {
  title: appMessages.settings(),
  icon: SettingsIcon,
  names: ['settings'],
};

export function groupOf(page: PageName): PageGroup | undefined {
  return [...pageGroups, settingsGroup].find(({ names }) => names.includes(page));
}
