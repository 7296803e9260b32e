import type { ReactNode } from 'react';
import { appMessages as messages } from '../../../shared/messages/wizard-app';
import { languages, type Language } from '../../../shared/text';
import { useAnswer } from '../../bridge';
import { Choices } from '../../components/Choice';
import { IndexPicker } from '../../components/IndexPicker';
import { Notice } from '../../components/Notice';
import { Screen, Section } from '../../components/Screen';
import { SourcePicker } from '../../components/SourcePicker';
import { changePreferences, usePreferences, useSay } from '../../stores/preferences';

/** Each in its own words, for someone who cannot read the current one. */
export const languageNames: Record<Language, string> = { en: 'English', 'zh-CN': '简体中文' };

export function Settings(): ReactNode {
  const say = useSay();
  const { preferences, problem, source, environmentSource, version } = usePreferences();
  const system = { value: 'system', label: messages.followSystem() } as const;
  // A saved folder may have gone since, with its USB stick.
  const saved = useAnswer('source:judge', source ? { kind: 'source', typed: source } : undefined, {
    isLive: true,
  });
  return (
    <Screen title={messages.settings()}>
      {problem && <Notice tone="warning" text={problem} />}
      <Choices
        legend={messages.language()}
        options={[system, ...languages.map((value) => ({ value, label: languageNames[value] }))]}
        value={preferences.language}
        onChange={(language) => changePreferences({ language })}
      />
      <Choices
        legend={messages.theme()}
        options={[
          system,
          { value: 'light', label: messages.light() },
          { value: 'dark', label: messages.dark() },
        ]}
        value={preferences.theme}
        onChange={(theme) => changePreferences({ theme })}
      />
      <SourcePicker source={source} onChange={(chosen) => changePreferences({ source: chosen })} />
      {saved.failure && <Notice tone="warning" text={saved.failure.text} />}
      {environmentSource && (
        <Notice tone="info" text={messages.sourceFromEnvironment({ source: environmentSource })} />
      )}
      <IndexPicker indexes={preferences} onChange={changePreferences} />
      <Section title={messages.about()}>
        <p className="muted">{say(messages.aboutText({ version }))}</p>
      </Section>
    </Screen>
  );
}
