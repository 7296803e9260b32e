import { create } from 'zustand';
import type { Failure } from '../../shared/failure';
import type { Preferences, Startup } from '../../shared/ipc';
import type { SourceKind } from '../../shared/model/typed-source';
import { say, toText, type Language, type TextValue } from '../../shared/text';
import { call } from '../bridge';

/** Filled by `loadPreferences` before anything is drawn. */
export const usePreferences = create<Startup>()(() => ({}) as Startup);

export async function loadPreferences(): Promise<void> {
  usePreferences.setState(await call('app:start', null));
}

export function changePreferences(change: Partial<Preferences>): void {
  const preferences = { ...usePreferences.getState().preferences, ...change };
  usePreferences.setState({ preferences, ...(change.source && { source: change.source }) });
  call('preferences:save', preferences).then(
    () => usePreferences.setState({ problem: null }),
    (failure: unknown) => usePreferences.setState({ problem: (failure as Failure).text }),
  );
}

/** Keeps what was typed for a setting, so that it is still on offer after another choice. */
export function rememberTyped(setting: SourceKind | 'python', text: string | undefined): void {
  const { typed } = usePreferences.getState().preferences;
  if (typed?.[setting] !== text) changePreferences({ typed: { ...typed, [setting]: text } });
}

export function useLanguage(): Language {
  return usePreferences(({ preferences, systemLanguage }) =>
    preferences.language === 'system' ? systemLanguage : preferences.language,
  );
}

export function useSay(): (value: TextValue) => string {
  const language = useLanguage();
  return (value) => say(toText(value), language);
}
