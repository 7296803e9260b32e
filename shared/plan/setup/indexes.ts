// Where packages come from. Review names every one of these.
import type { Advice, FrameworkAdvice } from '../../advisor/advise';
import {
  frameworkMirrors,
  mirrorNamed,
  packageMirrors,
  type Mirror,
} from '../../catalog/python-mirrors';
import { usageFailure } from '../../failure';
import { uniqueBy } from '../../lists';
import { pythonSetupMessages as messages } from '../../messages/python-setup';
import type { Finding } from '../../model/finding';
import type { SetupIntent } from '../../model/intent';
import type { PackageIndexes } from '../../model/python-setup';
import { partsOf } from '../../python/packages';
import { valueWithoutSecrets } from '../../secrets';
import { listOf, toText, type Text } from '../../text';
import { unquote } from '../../version';
import type { SetupFacts } from './facts';

const PYTORCH_INDEX = 'https://download.pytorch.org/whl';
/** Built for one CUDA, and so taken from the framework's index. */
const TAGGED = /^(torch(vision|audio)?|paddlepaddle-gpu)$/;

export interface ChosenIndexes {
  packages: string | null;
  framework: string;
}

export async function readIndex(
  typed: string,
  mirrors: Mirror[],
  facts: Pick<SetupFacts, 'isFolder' | 'pathOf' | 'addressOf'>,
): Promise<string> {
  const address = mirrorNamed(mirrors, typed)?.address ?? unquote(typed);
  if (/^(https?:\/\/[^\s/]+(\/|$)|file:\/)/i.test(address))
    return address.replace(/\/+$/, '').replaceAll(' ', '%20');
  if (await facts.isFolder(facts.pathOf(typed))) return facts.addressOf(facts.pathOf(typed));
  const names = listOf(mirrors.map(({ name }) => name));
  throw usageFailure(
    'bad-index',
    messages.badIndex({ typed: valueWithoutSecrets(address), names }),
  );
}

export async function chooseIndexes(
  intent: SetupIntent,
  facts: SetupFacts,
): Promise<ChosenIndexes> {
  const { packageIndex = facts.usualIndexes?.packageIndex } = intent;
  const { frameworkIndex = facts.usualIndexes?.frameworkIndex } = intent;
  return {
    packages: packageIndex ? await readIndex(packageIndex, packageMirrors, facts) : null,
    framework: frameworkIndex
      ? await readIndex(frameworkIndex, frameworkMirrors, facts)
      : PYTORCH_INDEX,
  };
}

export function indexOf({ indexUrl }: FrameworkAdvice, chosen: ChosenIndexes): string | null {
  return indexUrl?.replace(PYTORCH_INDEX, () => chosen.framework).replace(/\/$/, '') ?? null;
}

export function isTagged(requirement: string): boolean {
  const { name, range } = partsOf(requirement);
  return TAGGED.test(name) && !range.startsWith('@');
}

/**
 * Only the pages of the framework's own packages are offered, and not its whole index: that holds
 * old copies of common packages, and would bypass the user's mirror for NVIDIA's large wheels.
 */
export function indexesFor(
  advice: Advice,
  chosen: ChosenIndexes,
  packagesOf: (framework: FrameworkAdvice) => string[],
): PackageIndexes {
  const pages = advice.frameworks.flatMap((framework) => {
    const index = indexOf(framework, chosen);
    const addOns = advice.addOns.filter((one) => one.framework === framework.id);
    const names = [
      ...packagesOf(framework).filter(isTagged),
      ...addOns.flatMap((one) => one.fromFrameworkIndex),
    ];
    // A folder is read as a flat list of wheels, so its page is named.
    const page = index?.startsWith('file:') ? 'index.html' : '';
    return index === null ? [] : names.map((one) => `${index}/${partsOf(one).name}/${page}`);
  });
  const own = (kind: string): string[] =>
    (advice.project?.indexes ?? [])
      .filter((one) => one.kind === kind && !one.isFrameworks)
      .map(({ address }) => address);
  return {
    main: chosen.packages ?? own('index').at(-1) ?? null,
    extra: own('extra'),
    links: [...new Set([...pages, ...own('links')])],
  };
}

function describe(address: string, { project }: Advice): Text {
  const shown = valueWithoutSecrets(address);
  const origin = project?.indexes.find(
    (one) => one.address === address && !one.isFrameworks,
  )?.origin;
  if (origin) return messages.namedByProject({ address: shown, origin });
  const isMirror = [...packageMirrors, ...frameworkMirrors].some((one) =>
    address.startsWith(one.address),
  );
  return isMirror ? messages.thirdParty({ address: shown }) : toText(shown);
}

export function indexFindings(
  intent: SetupIntent,
  advice: Advice,
  { chosen, indexes, tool }: { chosen: ChosenIndexes; indexes: PackageIndexes; tool: string },
): Finding[] {
  const ofFrameworks = advice.frameworks.flatMap((one) => indexOf(one, chosen) ?? []);
  const links = indexes.links.filter(
    (link) => !ofFrameworks.some((index) => link.startsWith(index)),
  );
  const named = [
    indexes.main === null ? messages.configuredIndex({ tool }) : describe(indexes.main, advice),
    ...[...ofFrameworks, ...indexes.extra, ...links].map((address) => describe(address, advice)),
  ];
  const findings: Finding[] = [
    { id: 'runs-code', severity: 'info', message: messages.runsCode() },
    {
      id: 'package-indexes',
      severity: 'info',
      message: messages.indexes({ indexes: listOf(uniqueBy(named, ({ en }) => en)) }),
    },
  ];
  const isInChina = unquote(intent.source ?? '').toLowerCase() === 'nvidia-cn';
  if (!isInChina || chosen.packages !== null || chosen.framework !== PYTORCH_INDEX) return findings;
  const mirrored = {
    ...intent,
    packageIndex: packageMirrors[0]?.name,
    frameworkIndex: frameworkMirrors[0]?.name,
  };
  const message = {
    ...messages.mirrorsOffer(),
    remedies: [{ kind: 'change' as const, intent: mirrored }],
  };
  return [...findings, { id: 'mirrors-offered', severity: 'info', message }];
}
