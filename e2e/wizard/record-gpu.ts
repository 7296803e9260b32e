// Prints what the doctor and Verify find on a machine with a GPU, for docs/images. It changes nothing.
// `npm run screenshots -- --recorder` builds it as dist/record-gpu.cjs.
import { verify } from '../../electron/engine';
import { runDoctor } from '../../electron/engine/doctor';

async function record() {
  const { snapshot, toolkits, findings, environments } = await runDoctor();
  const checks = await verify({ prefix: toolkits[0]!.toolkit.prefix });
  const { gpus, driver, system } = snapshot;
  return {
    gpus: gpus.map((gpu) => ({ ...gpu, uuid: null })),
    driver,
    system,
    checkup: { toolkits, findings, environments },
    checks: checks.map(({ output: _output, ...check }) => check),
  };
}

void record().then((recording) => console.log(JSON.stringify(recording)));
