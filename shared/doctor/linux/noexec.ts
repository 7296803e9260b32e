import { uniqueBy } from '../../lists';
import { fileMessages as messages } from '../../messages/doctor-files';
import { shellWord } from '../../os/linux/scripts';
import type { Diagnosis, Rule } from '../rule';

/** The files are whole and have their run bits, and still nothing in them runs. One finding a volume. */
export const noexec: Rule = ({ snapshot, inspection, chosen }) => {
  const chosenFirst = (inspection.linux?.noexecFolders ?? []).toSorted(
    (a, b) => Number(b.folder === chosen?.prefix) - Number(a.folder === chosen?.prefix),
  );
  return uniqueBy(chosenFirst, ({ mount }) => mount).map(({ folder, mount }): Diagnosis => {
    const prefix = snapshot.toolkits.find((toolkit) => toolkit.prefix === folder)?.prefix;
    return {
      id: 'volume-noexec',
      severity: prefix ? 'error' : 'warning',
      prefix,
      message: messages.noexec({ mount, folder }),
      evidence: [`${mount} noexec`],
      fix: messages.noexecFix({ quoted: shellWord(mount) }),
      // No order of PATH finds an nvcc that cannot run.
      blocksWishes: folder === chosen?.prefix,
    };
  });
};
