import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './postgres.js';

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
    throw new Error('This needs pgbouncer: install it', { cause });
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'close').finally(() => process.off('exit', kill));
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
    exited.then(() => reject(new Error(log)));
  });

  return {
    url: `postgres://${username}@127.0.0.1:${ownPort}/pooled`,
    pid: child.pid,
    warnings: () => log.split('\n').filter((line) => line.includes('WARNING')),
    async stop() {
      kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
