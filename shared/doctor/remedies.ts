// Remedies that several rules share.
import { componentName } from '../component-name';
import { doctorMessages } from '../messages/doctor';
import { fileMessages as messages } from '../messages/doctor-files';
import { change, program, type Remedy } from '../model/remedy';
import type { Toolkit } from '../model/snapshot';
import { shellWord } from '../os/linux/scripts';
import { isOwnToolkit } from '../plan/find-toolkit';
import { sentences, type Text } from '../text';
import { lineOf } from '../version';
import type { DoctorFinding } from './checkup';
import { isDistributions } from './choose';
import type { Examination } from './rule';

type Machine = Pick<Examination, 'snapshot' | 'os'>;

export function offering(text: Text, ...remedies: Remedy[]): Text {
  return { ...text, remedies: [...(text.remedies ?? []), ...remedies] };
}

/** A toolkit of ours of the same line. The usual folder for all users may be the other's. */
export function installBeside({ snapshot, os }: Machine, toolkit: Toolkit): Remedy {
  const usual = os.defaultPrefix(snapshot, 'system', toolkit.version);
  const isForUser = toolkit.scope === 'user' || os.isSamePath(usual, toolkit.prefix);
  return change({
    kind: 'install',
    cuda: lineOf(toolkit.version),
    ...(isForUser && { scope: 'user' }),
  });
}

/** How a toolkit gets a component that it lacks, by whoever installed it. */
export function howToAdd(machine: Machine, toolkit: Toolkit, component: string): Text {
  const { prefix, origin, version: cuda } = toolkit;
  const add = messages.addComponent({ component: componentName(component) });
  const name = component.replaceAll('_', '-');
  const withHeaders = /^(lib|cuda_(nvrtc|cudart|cupti))/.test(component) ? `${name}-dev` : name;
  if (isOwnToolkit(toolkit)) {
    const components = [component];
    return offering(add, change({ kind: 'install', cuda, prefix, components, isAddition: true }));
  }
  if (origin === 'conda') {
    const wanted = `${withHeaders} cuda-version=${lineOf(cuda)}`;
    return offering(add, program(`conda install -p ${shellWord(prefix)} -c conda-forge ${wanted}`));
  }
  if (origin !== 'apt') return offering(messages.wholeBeside(), installBeside(machine, toolkit));
  const packaged = isDistributions(toolkit)
    ? 'nvidia-cuda-dev'
    : `${withHeaders}-${lineOf(cuda).replace('.', '-')}`;
  return offering(add, program(`sudo apt install ${packaged}`));
}

/** A finding's fix where it is shown apart from the others, and so must offer the repair itself. */
export function fixOnItsOwn(
  { fix, repairKey, needsConsent }: DoctorFinding,
  isDeep = false,
): Text[] {
  if (!repairKey) return fix ? [fix] : [];
  const repair = change({
    kind: 'repair',
    ...(isDeep && { deep: true }),
    ...(needsConsent && { commentOut: true }),
  });
  // Its other commands of ours are for those who would rather not have it repaired.
  const words = fix
    ? [{ ...fix, remedies: fix.remedies?.filter(({ kind }) => kind === 'program') }]
    : [];
  return [offering(sentences(...words, doctorMessages.repairable()), repair)];
}
