import { homedir } from 'node:os';
import { leaveTerminal, setProxyResolver } from '../engine';
import { keepLog } from '../engine/log';
import { engineHandlers } from './engine-handlers';
import type { FromEngine, ToEngine } from './engine-protocol';
import { replyOf } from './reply';

keepLog(process.argv[2]);
leaveTerminal();

// A relative path must not mean the portable app's own folder, which is deleted when it closes.
process.chdir(homedir() || '/');

function send(message: FromEngine): void {
  process.parentPort.postMessage(message);
}

const handlers = engineHandlers((event) => send({ kind: 'event', event }));

// Only the main process can ask Chromium, which knows the system's proxy and its PAC script.
const proxyQuestions = new Map<number, (rules: string) => void>();
let lastQuestion = 0;
setProxyResolver(
  (url) =>
    new Promise((resolve) => {
      proxyQuestions.set(++lastQuestion, resolve);
      send({ kind: 'find-proxy', id: lastQuestion, url });
    }),
);

async function receive(message: ToEngine): Promise<void> {
  const { id } = message;
  if (message.kind === 'proxy') {
    proxyQuestions.get(id)?.(message.rules);
    proxyQuestions.delete(id);
    return;
  }
  const reply = await replyOf(() => handlers[message.channel](message.request as never));
  send({ kind: 'reply', id, reply });
}

process.parentPort.on('message', ({ data }) => void receive(data as ToEngine));
