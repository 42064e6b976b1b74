import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

function cureFor({ code, path: place }: NodeJS.ErrnoException): string | undefined {
  if (code === 'EROFS') {
    return `${place} is on a read-only disk. Mount it for writing, or choose another folder`;
  }
  if (code !== 'EACCES' && code !== 'EPERM') return undefined;
  const user = process.getuid?.() ?? process.env.USERNAME;
  return (
    `user ${user} may not write to ${place}. Choose another folder, or make it theirs and ` +
    `writable, as with "chown ${user}" and "chmod u+w". For a bind mount, do that on the host`
  );
}

/** Makes the database's folder. SQLite would not say what it cannot write there, or why. */
export function prepareFolder(path: string): void {
  if (path === ':memory:') return;
  const file = resolve(path);
  try {
    mkdirSync(dirname(file), { recursive: true });
    for (const place of [dirname(file), file, `${file}-wal`, `${file}-shm`].filter(existsSync)) {
      accessSync(place, constants.W_OK);
    }
  } catch (cause) {
    const cure = cureFor(cause as NodeJS.ErrnoException);
    throw cure ? new Error(cure, { cause }) : cause;
  }
}
