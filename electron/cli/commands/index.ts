import { helpMessages as messages } from '../../../shared/messages/help';
import type { Text } from '../../../shared/text';
import type { CommandDefinition } from '../command';
import { adviseCommand } from './advise';
import { bundleCommand } from './bundle';
import { cacheCommand } from './cache';
import { completionsCommand } from './completions';
import { cudnnCommand } from './cudnn';
import { dockerCommand } from './docker';
import { doctorCommand } from './doctor';
import { driverCommand } from './driver';
import { envCommand } from './env';
import { execCommand } from './exec';
import { explainCommand } from './explain';
import { historyCommand } from './history';
import { installCommand } from './install';
import { listCommand } from './list';
import { lockCommand } from './lock';
import { monitorCommand } from './monitor';
import { newCommand } from './new';
import { recoverCommand } from './recover';
import { repairCommand } from './repair';
import { reportCommand } from './report';
import { setupCommand } from './setup';
import { tuneCommand } from './tune';
import { undoCommand } from './undo';
import { uninstallCommand } from './uninstall';
import { useCommand } from './use';
import { verifyCommand } from './verify';

/** By task, as --help shows them. */
export const commandGroups: [heading: Text, commands: CommandDefinition[]][] = [
  [messages.setUp(), [setupCommand, installCommand, cudnnCommand, adviseCommand, newCommand]],
  [messages.mend(), [verifyCommand, doctorCommand, repairCommand, explainCommand, reportCommand]],
  [messages.versions(), [listCommand, useCommand, execCommand, envCommand]],
  [messages.wayBack(), [uninstallCommand, historyCommand, undoCommand, recoverCommand]],
  [messages.machine(), [driverCommand, dockerCommand, monitorCommand, tuneCommand]],
  [messages.teams(), [lockCommand, bundleCommand]],
  [messages.itself(), [cacheCommand, completionsCommand]],
];

export const commands = commandGroups.flatMap(([, group]) => group);
