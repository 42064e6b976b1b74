import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';

/** Version 13 ships its binaries, but crashes on Node 20. There version 12 must be compiled. */
const LIBRARY =
  parseInt(process.versions.node) >= 22
    ? { name: 'better-sqlite3-13', remedy: 'Install again with --ignore-scripts' }
    : {
        name: 'better-sqlite3',
        remedy: 'Use Node 22 or later, or install again with scripts, Python, make and g++',
      };

let loaded: typeof Sqlite | undefined;

function load(): typeof Sqlite {
  try {
    const Library = createRequire(import.meta.url)(LIBRARY.name) as typeof Sqlite;
    // Its binary is looked for only now.
    new Library(':memory:').close();
    return Library;
  } catch (cause) {
    const message = `the package ${LIBRARY.name} is missing or was not built. ${LIBRARY.remedy}`;
    throw new Error(message, { cause });
  }
}

/** The library is loaded at first use, so a host on PostgreSQL needs none. */
export function openSqlite(path: string, options?: Sqlite.Options): Sqlite.Database {
  loaded ??= load();
  return new loaded(path, options);
}
