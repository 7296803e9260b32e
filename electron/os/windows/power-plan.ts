import { join } from 'node:path';
import { execa } from 'execa';
import { Failure } from '../../../shared/failure';
import { tuneMessages as messages } from '../../../shared/messages/tune';
import type { SettingOf } from '../../../shared/model/settings';
import type { SettingHandler } from '../handlers';
import { decodeConsoleText } from './code-page';
import { systemRoot } from './win32';

async function powercfg(...args: string[]): Promise<{ failed: boolean; output: string }> {
  const program = join(systemRoot(), 'System32', 'powercfg.exe');
  const result = await execa(program, args, {
    reject: false,
    stdin: 'ignore',
    all: true,
    encoding: 'latin1',
  });
  const output = decodeConsoleText(Buffer.from(result.all, 'latin1'));
  return { failed: result.failed, output: output || (result.shortMessage ?? '') };
}

export const powerPlanSetting: SettingHandler<SettingOf<'power-plan'>> = {
  async read() {
    const { failed, output } = await powercfg('/getactivescheme');
    // The words around the GUID are in the system's language.
    const guid = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.exec(output)?.[0];
    if (!failed && guid) return guid.toLowerCase();
    throw new Failure('power-plan-unread', messages.powerPlanUnread({ output }));
  },
  async write({ value }) {
    const { failed, output } = await powercfg('/setactive', value);
    if (failed)
      throw new Failure('no-such-power-plan', messages.noSuchPowerPlan({ output: output.trim() }));
  },
};
