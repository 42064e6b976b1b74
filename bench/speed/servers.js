import { fork } from 'node:child_process';
import { once } from 'node:events';
import { send } from '../support/http.js';
import { HOSTING_FLAGS, spawnService } from '../support/service.js';
import { STORES } from '../support/stores.js';

/** Raised rather than turned off, so that every request is still counted. */
const RATE_LIMIT = '1000000000';

const START_MS = 60_000;

export async function withService(use, openStore = STORES.sqlite) {
  const store = await openStore();
  const service = await spawnService({ DATABASE_URL: store.url, RATE_LIMIT });
  try {
    return await use(service, store);
  } finally {
    await service.stop();
    store.drop();
  }
}

/** Runs one of the servers in peers/, each of which reports its port when it is listening. */
export async function withPeer([name, ...args], use) {
  const child = fork(new URL(`peers/${name}.js`, import.meta.url), args, {
    execArgv: HOSTING_FLAGS,
    env: { NODE_ENV: 'production' },
  });
  const kill = () => child.kill();
  process.once('exit', kill);
  try {
    const [port] = await once(child, 'message', { signal: AbortSignal.timeout(START_MS) });
    return await use({ pid: child.pid, url: `http://127.0.0.1:${port}` });
  } finally {
    process.off('exit', kill);
    kill();
  }
}

/** A refusal is cheaper than an answer, so it must never be counted as one. */
export async function ask(method, url, options) {
  const { status, body } = await send(method, url, options);
  if (status >= 300 || body?.errors) {
    throw new Error(`${method} ${url} answered ${status}: ${JSON.stringify(body)}`);
  }
  return body;
}
