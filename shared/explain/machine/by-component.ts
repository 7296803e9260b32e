// A build lacks a header or a library to link. The toolkit either lacks that part or is not searched.
import { componentWith } from '../../catalog/component-files';
import { componentWithStatic, goesWithoutStatic } from '../../catalog/static-libraries';
import { howToAdd, offering } from '../../doctor/remedies';
import { componentOf } from '../../loading/libraries';
import { machineMessages as messages } from '../../messages/explain-machine';
import { partMessages } from '../../messages/parts';
import { change } from '../../model/remedy';
import type { Toolkit } from '../../model/snapshot';
import { systems } from '../../os';
import { shapeOf } from '../../os/shape';
import { sentences, type Text } from '../../text';
import { bringingStatic } from '../components';
import { remedyOfFindings } from './by-findings';
import { folderIn, toolkitInUse, type Case, type Reader } from './case';
import { searchingFirst } from './search-path';

const CAUSES = [
  'headers-missing',
  'link-library-missing',
  'cuda-library-missing',
  'cudnn-library-missing',
];

function holds({ snapshot }: Case, toolkit: Toolkit, component: string): boolean {
  const { components } = shapeOf(toolkit);
  if (component === 'cudnn') return toolkit.cudnn !== null;
  if (components) return components.includes(component);
  // Of another's toolkit we know only the libraries, so the rest is taken to be there.
  if (!component.startsWith('lib')) return true;
  return folderIn(snapshot, toolkit, (key) => componentOf({ key }) === component) !== undefined;
}

export function adding(
  { snapshot }: Case,
  toolkit: Toolkit,
  name: string,
  component: string,
): Text {
  const { prefix, origin, version: cuda } = toolkit;
  if (component === 'cudnn' && origin !== 'conda')
    return messages.lacksAnyCudnn({ name, cuda, prefix });
  const how = howToAdd({ snapshot, os: systems[snapshot.platform] }, toolkit, component);
  return sentences(messages.lacksComponent({ name, cuda, prefix }), how);
}

function addingStatic(toolkit: Toolkit, name: string, component: string): Text {
  const { prefix, version: cuda, cudnn, isActive } = toolkit;
  const remedy =
    component === 'cudnn'
      ? change({ kind: 'cudnn', prefix, ...(cudnn && { cudnn }), staticLibraries: true })
      : bringingStatic(component, { cuda, prefix, ...(!isActive && { noDefault: true }) });
  return offering(partMessages.staticLacks({ name, cuda, prefix }), remedy);
}

function pointingAt({ snapshot, particulars }: Case, toolkit: Toolkit, name: string): Text {
  const isHeader = particulars.header !== undefined;
  const libraries = snapshot.windows ? 'lib/x64' : toolkit.origin === 'conda' ? 'lib' : 'lib64';
  const headers =
    toolkit.origin === 'conda' && !snapshot.windows ? 'targets/x86_64-linux/include' : 'include';
  const folder = systems[snapshot.platform].join(toolkit.prefix, isHeader ? headers : libraries);
  const remedies = [searchingFirst(snapshot, isHeader ? 'CPATH' : 'LIBRARY_PATH', [folder])];
  return { ...messages.buildMisses({ name, folder }), remedies };
}

export const byComponent: Reader = (matter) => {
  const { cause, particulars, bearing, findings } = matter;
  const name = particulars.header ?? particulars.library ?? '';
  const isLoaded = /\.so\.\d|\.dll$/i.test(name);
  const component = CAUSES.includes(cause.id) && !isLoaded ? componentWith(name) : undefined;
  const toolkit = toolkitInUse(matter);
  if (!component || !toolkit || toolkit.origin === 'pip') return undefined;
  if (componentWithStatic(name) && goesWithoutStatic(toolkit.receipt?.archives ?? [], component))
    return addingStatic(toolkit, name, component);
  if (!holds(matter, toolkit, component)) return adding(matter, toolkit, name, component);
  const own = bearing.filter(({ prefix }) => prefix === toolkit.prefix);
  // CMake looks for its targets in a toolkit, and not along a search path.
  const isTarget = name.includes('::');
  return (
    remedyOfFindings(own, findings) ?? (isTarget ? undefined : pointingAt(matter, toolkit, name))
  );
};
