import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
const ERROR_LEVEL = /^\{"level":(50|60|"error"|"fatal")/;

/** As `npm start` and the container pass them. */
export const HOSTING_FLAGS = ['--heap-growing-percent=100', '--no-allocation-site-pretenuring'];

/** With PROFILE set to a folder, each service leaves a CPU profile there. */
const { PROFILE } = process.env;
const PROFILING = PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${PROFILE}`] : [];

/**
 * The built service in a process of its own, on a free port. Its settings are the defaults, but
 * for the rate limit and what `environment` names. Give it a `DATABASE_URL`.
 */
export async function spawnService(environment, nodeFlags = []) {
  const child = spawn(process.execPath, [...HOSTING_FLAGS, ...PROFILING, ...nodeFlags, MAIN], {
    env: { PATH: process.env.PATH, PORT: '0', RATE_LIMIT: '0', ...environment },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'close').finally(() => process.off('exit', kill));

  const errors = [];
  const url = await new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      if (ERROR_LEVEL.test(line)) errors.push(line);
      else if (line.includes('Warcouncil is ready')) resolve(JSON.parse(line).url);
    });
    exited.then(([status]) => reject(new Error(`The service exited with status ${status}`)));
  });

  async function metric(name) {
    const text = await (await fetch(`${url}/metrics`)).text();
    return Number(text.match(new RegExp(`^${name} (.+)$`, 'm'))[1]);
  }

  return {
    url,
    pid: child.pid,
    /** The lines that it has logged as errors. */
    errors,
    metric,
    /** User and system time so far, in all its threads. */
    cpuSeconds: () => metric('process_cpu_seconds_total'),

    /** The most resident memory that it has held, as Linux records it, in millions of bytes. */
    async peakMegabytes() {
      const status = await readFile(`/proc/${child.pid}/status`, 'utf8');
      return (Number(status.match(/^VmHWM:\s+(\d+) kB/m)[1]) * 1024) / 1e6;
    },

    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}
