import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/**
 * The files of `npm run test:slow`, which start in this order: the long ones first. Every other
 * test file belongs to `npm test`. List a new file here if it takes more than 20 seconds, or
 * needs what only the slow tier sets up (scripts/setup.ts).
 */
export const slowTests = [
  'e2e/faults/kills.test.ts',
  'e2e/install/real-toolkits.test.ts',
  'e2e/project/setup.test.ts',
  'e2e/project/extension.test.ts',
  'e2e/diagnosis/python.test.ts',
  'e2e/diagnosis/machine.test.ts',
  'e2e/diagnosis/dead-ends.test.ts',
  'e2e/diagnosis/errors.test.ts',
  'e2e/windows/setup.test.ts',
  'e2e/wizard/project.test.ts',
  'e2e/wizard/tour.test.ts',
  'e2e/packages/deb.test.ts',
  'e2e/install/real-builds.test.ts',
  'e2e/install/parts.test.ts',
  'e2e/windows/parts.test.ts',
  'e2e/wizard/parts.test.ts',
  'e2e/walk/walk.test.ts',
  'e2e/install/real-homes.test.ts',
  'e2e/select/real-versions.test.ts',
  'e2e/select/own-compiler.test.ts',
  'e2e/select/real-wheels.test.ts',
  'e2e/windows/select.test.ts',
  'e2e/wizard/start.test.ts',
  'e2e/doctor/repair.test.ts',
  'e2e/install/privilege.test.ts',
  'e2e/windows/elevated-console.test.ts',
  'e2e/windows/install.test.ts',
  'e2e/windows/doctor.test.ts',
  'e2e/windows/real-nvcc.test.ts',
  'e2e/windows/clone.test.ts',
  'e2e/packages/npm.test.ts',
  'e2e/packages/standalone.test.ts',
  'e2e/packages/standalone-windows.test.ts',
  'e2e/packages/windows.test.ts',
  'e2e/wizard/window.test.ts',
  'e2e/advisor/real-pip.test.ts',
  'e2e/install/version-names.test.ts',
  'e2e/install/undo.test.ts',
  'e2e/install/reuse.test.ts',
  'e2e/machine/apt.test.ts',
  'e2e/windows/faults.test.ts',
  'e2e/install/manifests.test.ts',
  'e2e/doctor/system.test.ts',
  'e2e/wizard/windows.test.ts',
  'e2e/wizard/system.test.ts',
  'e2e/wizard/stopping.test.ts',
  'e2e/wizard/ubuntu.test.ts',
  'e2e/wizard/gpu.test.ts',
  'e2e/windows/cuda-11.test.ts',
  'e2e/windows/waiting.test.ts',
  'e2e/windows/installer.test.ts',
  'e2e/machine/driver-docker-tune.test.ts',
  'e2e/machine/windows.test.ts',
  'e2e/formats/layout.test.ts',
  'e2e/formats/formats.test.ts',
  'e2e/terminal/completion.test.ts',
  'e2e/terminal/history.test.ts',
  'e2e/terminal/habits.test.ts',
  'e2e/wizard/chain.test.ts',
  'e2e/wizard/home.test.ts',
  'e2e/wizard/versions.test.ts',
  'e2e/formats/arrangement.test.ts',
  'e2e/wizard/history.test.ts',
  'e2e/wizard/short-run.test.ts',
  'e2e/wizard/words.test.ts',
  'e2e/verify/gpu.test.ts',
  'e2e/faults/disk.test.ts',
  'e2e/download/other-host.test.ts',
  'e2e/wizard/other-host.test.ts',
  'e2e/install/bad-input.test.ts',
  'e2e/download/network.test.ts',
  'e2e/install/awkward-surroundings.test.ts',
  'e2e/faults/prompt.test.ts',
  'e2e/teams/playbook.test.ts',
  'e2e/windows/console.test.ts',
  'e2e/packages/workflows.test.ts',
];

/** A fresh clone has no times to go by, and a long file that starts last leaves a core idle. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const place = ({ moduleId }: TestSpecification): number =>
      slowTests.findIndex((file) => moduleId.endsWith(file));
    return (await super.sort(files)).sort((left, right) => place(left) - place(right));
  }
}

const ofBuiltProduct = {
  globalSetup: 'e2e/support/global-setup.ts',
  testTimeout: 600_000,
  hookTimeout: 900_000,
};

export default defineConfig({
  test: {
    maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{shared,electron,renderer,scripts}/**/*.test.{ts,tsx}'],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          ...ofBuiltProduct,
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...slowTests],
        },
      },
      { test: { ...ofBuiltProduct, name: 'slow', include: slowTests } },
    ],
  },
});
