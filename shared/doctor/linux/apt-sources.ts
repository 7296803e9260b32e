import { driverMessages as messages } from '../../messages/doctor-driver';
import { shellWord } from '../../os/linux/scripts';
import type { Diagnosis, Rule } from '../rule';
import { quoteLine } from './shell-lines';

export const aptSources: Rule = ({ inspection }) => {
  const all = inspection.linux?.aptSources ?? [];
  return [...new Set(all.map(({ url }) => url))].flatMap((url): Diagnosis[] => {
    const entries = all.filter((entry) => entry.url === url);
    const about: Omit<Diagnosis, 'message'> = {
      id: 'apt-repo-key',
      severity: 'warning',
      evidence: entries.map(({ source }) => quoteLine(source)),
    };
    if (new Set(entries.map(({ keyring }) => keyring)).size > 1) {
      return [{ ...about, message: messages.sourceDoubled(), fix: messages.sourceDoubledFix() }];
    }
    if (entries.every(({ hasKeyring }) => hasKeyring)) return [];
    return [
      {
        ...about,
        message: messages.keyMissing(),
        fix: messages.keyMissingFix({ address: shellWord(`${url}/cuda-keyring_1.1-1_all.deb`) }),
      },
    ];
  });
};
