import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from './until.js';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PgBouncer before one database, with its stock settings but for `settings`. */
export async function startPgBouncer(databaseUrl, settings) {
  const { hostname, port, username, password, pathname } = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), 'warcouncil-'));
  const ownPort = await freePort();
  const login = `user=${username} ${password && `password=${password}`}`;
  const lines = [
    '[databases]',
    `pooled = host=${hostname} port=${port || 5432} dbname=${pathname.slice(1)} ${login}`,
    '[pgbouncer]',
    ...['listen_addr = 127.0.0.1', `listen_port = ${ownPort}`, 'unix_socket_dir ='],
    'auth_type = any',
    ...Object.entries(settings).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), `${lines.join('\n')}\n`);
  chmodSync(folder, 0o755);

  // It refuses to run as root, and Debian keeps it off an ordinary user's path.
  const asUser = process.getuid() === 0 ? ['--user', 'nobody'] : [];
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('pgbouncer', [...asUser, 'pgbouncer.ini'], { cwd: folder, env });
  await once(child, 'spawn').catch((cause) => {
    throw new Error('The tests on PostgreSQL need pgbouncer: install it', { cause });
  });
  const exited = once(child, 'close');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await until(() => log.includes('process up') || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(log);

  return {
    url: `postgres://${username}@127.0.0.1:${ownPort}/pooled`,
    warnings: () => log.split('\n').filter((line) => line.includes('WARNING')),
    async stop() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
