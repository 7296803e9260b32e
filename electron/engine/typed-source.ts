import { pathToFileURL } from 'node:url';
import { frameworkMirrors, packageMirrors } from '../../shared/catalog/python-mirrors';
import { usageFailure } from '../../shared/failure';
import { typedSourceMessages as messages } from '../../shared/messages/typed-source';
import type { SourceKind } from '../../shared/model/typed-source';
import { readIndex } from '../../shared/plan/setup/indexes';
import { isFolderSource, resolveSource } from '../download/source';
import { facts } from './facts';

const MIRRORS = { packageIndex: packageMirrors, frameworkIndex: frameworkMirrors };

/** What to save for a typed source or index. Refuses one that is malformed, and asks no server. */
export async function judgeTypedSource(request: {
  kind: SourceKind;
  typed: string;
}): Promise<string> {
  const { kind, typed } = request;
  if (kind !== 'source') {
    const addressOf = (folder: string): string => pathToFileURL(folder).href;
    await readIndex(typed, MIRRORS[kind], { ...facts, addressOf });
    return typed;
  }
  const source = resolveSource(typed);
  if (isFolderSource(source) && !(await facts.isFolder(source)))
    throw usageFailure('bad-source', messages.neither({ typed }));
  return source;
}
