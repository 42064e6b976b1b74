import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const MAIN = join(import.meta.dirname, '../../../dist/main.js');

/** Jest's global setup. It starts the service that the files share, and names it in SERVICE_URL. */
export default async function start() {
  const folder = mkdtempSync(join(tmpdir(), 'warcouncil-'));
  const service = spawn(process.execPath, [MAIN], {
    env: { PORT: '0', RATE_LIMIT: '0', DATABASE_URL: `sqlite:${join(folder, 'test.db')}` },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => {
    service.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  });

  process.env.SERVICE_URL = await new Promise((resolve, reject) => {
    createInterface(service.stdout).on('line', (line) => {
      if (line.includes('"url"')) resolve(JSON.parse(line).url);
    });
    once(service, 'close').then(([status]) => {
      reject(new Error(`The service exited with status ${status}`));
    });
  });
  service.unref();
  service.stdout.unref();
}
