import { pathToFileURL } from 'node:url';
import { frameworkMirrors, packageMirrors } from '../../shared/catalog/python-mirrors';
import { usageFailure } from '../../shared/failure';
import { typedSourceMessages as messages } from '../../shared/messages/typed-source';
import type { SourceKind } from '../../shared/model/typed-source';
import { readIndex } from '../../shared/plan/setup/indexes';
import { isFolderSource, resolveSource, withoutAnyLogin } from '../download/source';
import { facts } from './facts';

const MIRRORS = { packageIndex: packageMirrors, frameworkIndex: frameworkMirrors };

interface TypedSource {
  kind: SourceKind;
  typed: string;
}

/** Null for a folder that is not there. */
async function formToSave({ kind, typed }: TypedSource): Promise<string | null> {
  if (kind !== 'source') {
    const addressOf = (folder: string): string => pathToFileURL(folder).href;
    await readIndex(typed, MIRRORS[kind], { ...facts, addressOf });
    return typed;
  }
  const source = resolveSource(typed);
  return !isFolderSource(source) || (await facts.isFolder(source)) ? source : null;
}

/** What to save for a typed source or index. Refuses one that is malformed, and asks no server. */
export async function judgeTypedSource(request: TypedSource): Promise<string> {
  // The planners' own refusals list the short names, which the window has as controls.
  const saved = await formToSave(request).catch(() => null);
  if (saved !== null) return saved;
  throw usageFailure('bad-source', messages.neither({ typed: withoutAnyLogin(request.typed) }));
}
