import { holdsStaticLibraries } from '../catalog/static-libraries';
import { partMessages } from '../messages/parts';
import { lockMessages as messages } from '../messages/lock';
import type { Finding } from '../model/finding';
import type { Setup } from '../model/lock';
import { change } from '../model/remedy';
import type { Snapshot, Toolkit } from '../model/snapshot';
import { listOf, type Text } from '../text';
import { lineOf, matchesVersion } from '../version';

function drift(id: Finding['id'], message: Text, fix = messages.installLock()): Finding {
  return { id, severity: 'error', message, fix };
}

/** How a machine differs from a lock, by its receipts. Doctor's own rules compare the files. */
export function lockDrift(lock: Setup, snapshot: Snapshot): Finding[] {
  const { platform, toolkits } = snapshot;
  if (lock.platform !== platform) {
    const message = messages.otherPlatform({ locked: lock.platform, platform });
    return [{ id: 'lock-platform', severity: 'error', message }];
  }
  const [closest] = toolkits
    .filter(({ receipt, version }) => receipt?.ownsToolkit && lineOf(version) === lineOf(lock.cuda))
    .map((toolkit) => driftOfToolkit(lock, toolkit))
    .sort((left, right) => left.length - right.length);
  if (!closest) {
    const found = toolkits.map(({ version, prefix }) => `${version} (${prefix})`);
    const missing = drift('lock-toolkit-missing', messages.toolkitMissing({ cuda: lock.cuda }));
    return [{ ...missing, evidence: found }];
  }
  if (closest.length > 0) return closest;
  return [{ id: 'lock-matches', severity: 'info', message: messages.matches({ cuda: lock.cuda }) }];
}

function staticDrift(lock: Setup, { prefix, receipt }: Toolkit): Finding[] {
  const differing = lock.archives.filter(
    (locked) =>
      holdsStaticLibraries(locked.component) &&
      receipt?.archives.some(
        (found) =>
          found.sha256 === locked.sha256 &&
          found.withoutStaticLibraries !== locked.withoutStaticLibraries,
      ),
  );
  return [true, undefined].flatMap((isWithout) => {
    const some = differing.filter((one) => one.withoutStaticLibraries === isWithout);
    if (some.length === 0) return [];
    const describe = isWithout ? partMessages.lockWantsNoStatic : partMessages.lockWantsStatic;
    const components = listOf(some.map(({ component }) => component));
    return [drift('lock-component-differs', describe({ components, prefix }))];
  });
}

function driftOfToolkit(lock: Setup, toolkit: Toolkit): Finding[] {
  const { prefix, version } = toolkit;
  if (!matchesVersion(version, lock.cuda)) {
    const message = messages.otherVersion({ prefix, found: version, locked: lock.cuda });
    return [drift('lock-version-differs', message)];
  }
  const installed = toolkit.receipt?.archives ?? [];
  const findings = lock.archives.flatMap((locked) => {
    const { component } = locked;
    const found = installed.find((archive) => archive.component === component);
    if (!found) return [drift('lock-component-missing', messages.missing({ component, prefix }))];
    if (found.sha256 === locked.sha256) return [];
    const evidence = [`- ${locked.version} ${locked.sha256}`, `+ ${found.version} ${found.sha256}`];
    const message = messages.differs({ component, found: found.version, locked: locked.version });
    return [{ ...drift('lock-component-differs', message), evidence }];
  });
  const extra = installed
    .map(({ component }) => component)
    .filter((name) => !lock.archives.some(({ component }) => component === name));
  if (extra.length > 0) {
    const message = messages.extra({ prefix, components: listOf(extra) });
    const remedies = [change({ kind: 'uninstall', toolkit: prefix, only: extra })];
    findings.push(drift('lock-component-extra', message, { ...messages.removeExtra(), remedies }));
  }
  findings.push(...staticDrift(lock, toolkit));
  if (!toolkit.isActive) {
    const cuda = { cuda: version };
    const inactive = drift('lock-not-active', messages.notActive(cuda), messages.activate(cuda));
    findings.push({ ...inactive, severity: 'warning' });
  }
  return findings;
}
