import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Api } from './api.js';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** Runs a program to its end with Node, and resolves to `{ status, stdout, stderr }`. */
export function runNode(args, environment = {}) {
  return new Promise((resolve) => {
    const options = { env: { PATH: process.env.PATH, ...environment } };
    execFile(process.execPath, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** The built `warcouncil` command, serving in a process of its own. Give it a `DATABASE_URL`. */
export async function spawnService(environment, args = [], launcher = []) {
  const [command, ...rest] = [...launcher, process.execPath, MAIN, ...args];
  const child = spawn(command, rest, {
    env: { PATH: process.env.PATH, PORT: '0', RATE_LIMIT: '0', ...environment },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  const logs = [];
  const url = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      logs.push(line);
      if (line.includes('"url"')) resolve(JSON.parse(line).url);
    });
    exited.then(([status]) => reject(new Error(`The service exited with status ${status}`)));
  });

  /** Resolves to the exit status. */
  async function stop(signal = 'SIGTERM') {
    child.kill(signal);
    return (await exited)[0];
  }
  return Object.assign(new Api(url), { port: new URL(url).port, pid: child.pid, logs, stop });
}
