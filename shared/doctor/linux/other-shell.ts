import { environmentMessages as messages } from '../../messages/doctor-environment';
import type { EnvironmentItem } from '../../model/plan';
import { program } from '../../model/remedy';
import { quoteForSh, shellWord } from '../../os/linux/scripts';
import { isPackaged } from '../../plan/find-toolkit';
import { shLine } from '../../selection/shells';
import { expectedItems } from '../environment';
import { puttingFirstLine, settingLine } from '../../selection/typed-lines';
import { offering } from '../remedies';
import type { Rule } from '../rule';

function cshLine({ variable, value, isEntry }: EnvironmentItem): string {
  return isEntry ? puttingFirstLine('csh', variable, [value]) : settingLine('csh', variable, value);
}

function posixLine({ variable, value, isEntry }: EnvironmentItem): string {
  return shLine({ variable, value, ...(isEntry && { first: value }) }, ':');
}

/** Every other rule judges by bash, which such a user never opens. */
export const otherShell: Rule = (examination) => {
  const { snapshot, inspection, chosen } = examination;
  const shell = inspection.linux?.otherShell;
  const wanted = inspection.copies.nvcc.find(({ wins }) => wins);
  if (!shell || !chosen?.isActive || isPackaged(chosen)) return [];
  if (!wanted || shell.nvcc === wanted.realPath) return [];
  const { prefix, version: cuda } = chosen;
  const about = {
    id: 'shell-unsupported',
    prefix,
    message: messages.otherShell({ shell: shell.name, cuda }),
  } as const;
  if (!shell.startup)
    return [{ ...about, severity: 'warning', fix: messages.otherShellByHand({ prefix }) }];
  const { file, syntax } = shell.startup;
  const lines = expectedItems(examination, chosen)
    .filter(({ variable, value }) => snapshot.environment[variable]?.includes(value))
    .toReversed()
    .map(syntax === 'csh' ? cshLine : posixLine);
  // The file may lack its last newline.
  const append = String.raw`printf '\n%s' ${[...lines, ''].map(quoteForSh).join(' ')} >> ${shellWord(file)}`;
  return [
    {
      ...about,
      // Scripts and scheduled jobs have SHELL=/bin/sh, though nobody works in it.
      severity: syntax === 'csh' ? 'error' : 'warning',
      fix: offering(messages.otherShellFix({ file }), program(append)),
    },
  ];
};
