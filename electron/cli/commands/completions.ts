import { usageFailure } from '../../../shared/failure';
import { cliMessages } from '../../../shared/messages/cli';
import { helpMessages as messages } from '../../../shared/messages/help';
import { listOf } from '../../../shared/text';
import { unquote } from '../../../shared/version';
import { exitCodes, type CommandDefinition } from '../command';
import { completionScript, completionShells } from '../completion/scripts';

const choices = listOf(completionShells);

export const completionsCommand: CommandDefinition = {
  name: 'completions',
  summary: messages.completions(),
  arguments: [
    {
      name: '<shell>',
      description: cliMessages.withChoices({ description: messages.shell(), choices }),
      choices: completionShells,
    },
  ],
  examples: [
    'gpuwright completions bash > ~/.gpuwright.bash && echo ". ~/.gpuwright.bash" >> ~/.bashrc',
    'gpuwright completions zsh > ~/.gpuwright.zsh && echo ". ~/.gpuwright.zsh" >> ~/.zshrc',
    'gpuwright completions fish > ~/.config/fish/completions/gpuwright.fish',
    'gpuwright completions powershell | Add-Content $PROFILE',
  ],
  run(invocation, _, [typed = '']) {
    // `$SHELL` is a path.
    const name = unquote(typed)
      .toLowerCase()
      .replace(/^.*[\\/]|\.exe$/g, '');
    const shell = name === 'pwsh' ? 'powershell' : name;
    if (!completionShells.includes(shell)) {
      throw usageFailure('usage', cliMessages.badChoice({ option: '<shell>', typed, choices }));
    }
    const script = completionScript(shell);
    invocation.result({ shell, script }, () => [script.trimEnd()]);
    return Promise.resolve(exitCodes.done);
  },
};
