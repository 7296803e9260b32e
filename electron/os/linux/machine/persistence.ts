import { Failure } from '../../../../shared/failure';
import { tuneMessages as messages } from '../../../../shared/messages/tune';
import type { SettingOf } from '../../../../shared/model/settings';
import type { SettingHandler } from '../../handlers';
import { runLogged } from './logged-program';

const NVIDIA_SMI = '/usr/bin/nvidia-smi';

export const gpuPersistenceSetting: SettingHandler<SettingOf<'gpu-persistence'>> = {
  // Without its GPU or driver the mode does not exist, and that must not block an undo.
  async read({ uuid }) {
    const query = [`--id=${uuid}`, '--query-gpu=persistence_mode', '--format=csv,noheader'];
    const { lines } = await runLogged(NVIDIA_SMI, query, { signal: AbortSignal.timeout(30_000) });
    if (lines.includes('Enabled')) return true;
    return lines.includes('Disabled') ? false : null;
  },
  async write(setting) {
    const { uuid, value } = setting;
    if (value === null) return;
    const args = [`--id=${uuid}`, `--persistence-mode=${Number(value)}`];
    const { lines, tail } = await runLogged(NVIDIA_SMI, args);
    const output = lines[0] ?? tail;
    // It takes "not supported" for a warning and exits with 0, so only the GPU's answer counts.
    if ((await gpuPersistenceSetting.read(setting)) !== value)
      throw new Failure('program-failed', messages.persistenceRefused({ output }));
  },
};
