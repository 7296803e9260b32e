import { Failure } from '../../shared/failure';
import { downloadMessages as messages } from '../../shared/messages/download';
import { option } from '../../shared/model/remedy';
import { remediesOf, sentences, toText, type Text } from '../../shared/text';
import { errorCode } from '../common/files';
import { proxyFor } from './proxy';
import { addressOf, isFolderSource, namedSources, urlOf } from './source';

/** How long to bear with a request that fails. */
export interface Patience {
  tries: number;
  /** The wait before the second try; it doubles after each. */
  firstDelayMs: number;
  /** A request is given up after this long without a byte, never for its total time. */
  silenceMs: number;
  /** The least wait while this machine has no network, as a laptop that has just been opened. */
  offlineDelayMs?: number;
  /** How long to go on trying, beyond `tries`, with a source that has answered before. */
  outageMs?: number;
}

const LONGEST_BACKOFF_MS = 6400;
const LONGEST_RETRY_AFTER_MS = 60_000;

interface FaultDetails {
  /** The failure's code, where it is not `source-unreachable`. */
  code?: string;
  status?: number;
  /** Another try would fare the same. */
  isFinal?: boolean;
  isOffline?: boolean;
  /** As the server asked. */
  waitMs?: number;
}

/** One try of a request failed. */
export class NetworkFault extends Error {
  constructor(
    readonly reason: Text,
    readonly details: FaultDetails = {},
  ) {
    super(reason.en);
  }

  /** The link or the server is down, as against a refusal or a wrong file. */
  get mayPass(): boolean {
    const { code, status, isFinal } = this.details;
    if (isFinal) return false;
    // A campus network signs its users out after a while.
    if (code !== undefined) return code === 'login-page';
    return status === undefined || status === 408 || status === 429 || status >= 500;
  }

  delayAfter(failedTries: number, patience: Patience): number {
    const backoff = Math.min(patience.firstDelayMs * 2 ** (failedTries - 1), LONGEST_BACKOFF_MS);
    const { isOffline, waitMs = 0 } = this.details;
    return Math.max(backoff, waitMs, isOffline ? (patience.offlineDelayMs ?? 0) : 0);
  }
}

export function statusFault(status: number, retryAfter = ''): NetworkFault {
  const waitMs = Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now() || 0;
  if (status === 511) return loginPageFault();
  const reason = status === 407 ? messages.proxyLogin() : messages.status({ status });
  const isFinal = status === 401 || status === 407 || waitMs > LONGEST_RETRY_AFTER_MS;
  return new NetworkFault(reason, { status, waitMs, isFinal });
}

export function loginPageFault(): NetworkFault {
  return new NetworkFault(messages.loginPage(), { code: 'login-page' });
}

const REASONS: [RegExp, () => Text][] = [
  [/ENOTFOUND|EAI_/, messages.noSuchHost],
  [/ECONNREFUSED/, messages.refused],
  [/UNREACH|ENETDOWN/, messages.noRoute],
  [/ETIMEDOUT|timed out/, messages.silent],
  [/ECONNRESET|ECONNABORTED|EPIPE|Proxy connection ended|Socket closed/, messages.cut],
];

/** An error of the HTTP client as a fault with a plain reason. */
export function toNetworkFault(error: unknown): NetworkFault {
  if (error instanceof NetworkFault) return error;
  const code = String(errorCode(error));
  const { message } = error as Error;
  if (/Socks5 Authentication failed|no accepted auth/i.test(message)) return statusFault(407);
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    return new NetworkFault(messages.untrusted({ code }), { isFinal: true });
  }
  // The proxies' agents give a message and no code.
  const reason = REASONS.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1]();
  const isOffline = /ENOTFOUND|EAI_|UNREACH|ENETDOWN/.test(code);
  return new NetworkFault(reason ?? toText(message), { isOffline });
}

/** The failure after the last try. It offers the other sources and an offline folder. */
export async function unreachable(
  source: string,
  path: string,
  fault: NetworkFault,
  ...notes: Text[]
): Promise<Failure> {
  const proxy = isFolderSource(source) ? null : await proxyFor(new URL(addressOf(source, path)));
  const others = [...namedSources.keys()].filter((name) => name !== source);
  const flags = others.map((name) => option(`--source ${name}`));
  const advice = messages.otherSources({
    check: isFolderSource(source) ? messages.checkFolder() : messages.checkConnection(),
  });
  const { code } = fault.details;
  return new Failure(
    code ?? 'source-unreachable',
    sentences(
      messages.unreachable({ url: urlOf(source, path), reason: fault.reason }),
      ...(proxy ? [messages.throughProxy({ proxy: `${proxy.protocol}//${proxy.host}` })] : []),
      { ...advice, remedies: [...flags, ...remediesOf(advice)] },
      ...notes,
    ),
    false,
    code === undefined && namedSources.has(source) ? source : undefined,
  );
}
