import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { usageFailure } from '../../shared/failure';
import { terminalMessages } from '../../shared/messages/terminal';
import { resolveTypedPath } from '../common/typed-path';
import { isPresent } from '../os/look';
import { selector } from '../os/this-selector';

/** In the project's folder, or else beside a venv. Activation brings the toolkit that it is bound to. */
export async function openTerminalIn(request: {
  environment: string;
  project?: string | undefined;
}): Promise<void> {
  const { environment: python, project } = request;
  const isConda = await isPresent(join(python, 'conda-meta'));
  const usual = isConda ? homedir() : dirname(python);
  const folder = project ? resolveTypedPath(project) : usual;
  const variables = await selector.windowEnvironment();
  if (await selector.openTerminal(variables, { python, isConda, folder })) return;
  throw usageFailure('no-terminal', terminalMessages.noTerminal());
}
