import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim();

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid() !== 0) return {};
  const id = (flag) => Number(output('id', flag, 'postgres'));
  return { uid: id('-u'), gid: id('-g') };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A throwaway cluster on the default settings, so with fsync on. `pg_config` says where the programs are. */
export async function startPostgres() {
  const programs = output('pg_config', '--bindir');
  const folder = mkdtempSync(join(tmpdir(), 'warcouncil-postgres-'));
  const pidFile = join(folder, 'data', 'postmaster.pid');
  const options = { ...owner(), cwd: folder, env: { PGDATA: join(folder, 'data') } };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const run = (program, ...args) => promisify(execFile)(join(programs, program), args, options);

  /** It is synchronous so that it can also run as this process exits. */
  function drop() {
    process.off('exit', drop);
    if (existsSync(pidFile)) {
      execFileSync(join(programs, 'pg_ctl'), ['stop', '--mode=immediate'], options);
    }
    rmSync(folder, { recursive: true, force: true });
  }
  process.once('exit', drop);

  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -k ''`;
  const start = () => run('pg_ctl', 'start', '--log=log', `--options=${settings}`);
  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync');
  await start();

  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    pid: () => parseInt(readFileSync(pidFile, 'utf8')),
    start,
    /** `fast` is a clean shutdown, and `immediate` a crash that the next start recovers from. */
    stop: (mode) => run('pg_ctl', 'stop', `--mode=${mode}`),
    drop,
  };
}
