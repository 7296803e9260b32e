import { driverMessages } from '../../messages/doctor-driver';
import { environmentMessages as messages } from '../../messages/doctor-environment';
import { sentences, type Text } from '../../text';
import { evidenceOfVariable } from '../environment';
import { settingLine, shellOf } from '../../selection/typed-lines';
import type { Diagnosis, Examination } from '../rule';
import { retract, withoutSlash } from './shell-lines';
import { isPackaged } from '../../plan/find-toolkit';

export function entriesOf({ snapshot }: Examination, variable: string): string[] {
  return snapshot.environment[variable]?.split(':').filter(Boolean) ?? [];
}

type Dropping = Pick<Diagnosis, 'subject' | 'evidence' | 'wish' | 'withConsent'> & { fix: Text };

/** No start-up file reaches the terminal that started us, so that one is given a line. */
function forCaller(
  { snapshot, inspection }: Examination,
  variable: string,
  folder: string,
): Text[] {
  const entries = inspection.linux?.callersLibraryPath ?? [];
  if (variable !== 'LD_LIBRARY_PATH' || !entries.includes(folder)) return [];
  const rest = entries.filter((entry) => entry !== folder).join(':');
  return [
    messages.inThisTerminal({ line: settingLine(shellOf(snapshot), variable, rest || null) }),
  ];
}

/** The remedy for an entry that should not be on a search path. */
export function dropEntry(examination: Examination, variable: string, folder: string): Dropping {
  const { snapshot, chosen } = examination;
  return {
    subject: folder,
    evidence: evidenceOfVariable(examination, variable, folder),
    fix: sentences(
      messages.dropEntry({ variable, folder }),
      ...forCaller(examination, variable, folder),
    ),
    // The script that drops it is the one that sets up a toolkit.
    wish: chosen && !isPackaged(chosen) ? { drop: { variable, folder } } : undefined,
    withConsent: retract(snapshot, variable, folder),
  };
}

/** The remedy for a library that the loader should not find. */
export function dropLibrary(examination: Examination, path: string): Dropping {
  const folder = entriesOf(examination, 'LD_LIBRARY_PATH').find(
    (entry) => withoutSlash(entry) === path.replace(/\/[^/]*$/, ''),
  );
  if (folder === undefined) return { evidence: [path], fix: driverMessages.removeLibrary() };
  const remedy = dropEntry(examination, 'LD_LIBRARY_PATH', folder);
  return { ...remedy, evidence: [path, ...(remedy.evidence ?? [])] };
}
