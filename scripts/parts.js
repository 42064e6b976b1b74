import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

const SETTINGS = ['package-lock.json', 'tsconfig.json'];
const PAGE_SOURCES = ['web/table', 'web/tsconfig.json', 'src/client', 'src/engine', 'src/rules'];

/** What the build makes: each part's sources, its commands, and its files in dist/. */
export const PARTS = {
  service: {
    sources: ['src', 'nest-cli.json', '.swcrc'],
    commands: ['nest build', 'vite build -c src/cli/vite.config.js'],
    outputs: /^(?!public\b|foundry\b).*\.js$/,
  },
  client: {
    sources: ['src/client'],
    commands: ['tsc -p src/client/tsconfig.types.json', 'vite build -c src/client/vite.config.js'],
    outputs: /\.d\.ts$/,
  },
  table: {
    sources: PAGE_SOURCES,
    commands: ['vite build web/table'],
    outputs: /^public.assets\b/,
  },
  offline: {
    sources: ['scripts/offline.js', 'src/local', 'src/games', 'src/rolls', ...PAGE_SOURCES],
    commands: ['node scripts/offline.js'],
    outputs: /^public.offline\b/,
  },
  foundry: {
    sources: ['web/foundry', ...PAGE_SOURCES],
    commands: ['vite build web/foundry'],
    outputs: /^foundry\b/,
  },
  graphiql: {
    sources: ['web/graphiql'],
    commands: ['vite build web/graphiql'],
    outputs: /^public.graphiql\b/,
  },
};

/** The files at or under a path, by their paths from the project's root. */
export function filesAt(path) {
  const found = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!found) return [];
  if (found.isFile()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesAt(join(path, name)));
}

/** Of contents, since a checkout or a copy of dist/ makes times lie. */
export function fingerprint(part) {
  const files = [...SETTINGS, ...PARTS[part].sources].flatMap(filesAt);
  const hash = createHash('sha256');
  for (const file of files.filter((path) => !path.endsWith('.test.ts')).sort()) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/** Holds the fingerprint of the sources that a part was last built from. */
export const stampOf = (part) => join(ROOT, 'dist', `.${part}.stamp`);

function isFresh(part) {
  return existsSync(stampOf(part)) && readFileSync(stampOf(part), 'utf8') === fingerprint(part);
}

export function requireFresh(parts) {
  const commands = parts.filter((part) => !isFresh(part)).map((part) => `npm run build:${part}`);
  if (commands.length > 0) throw new Error(`The build is stale. Run: ${commands.join(' && ')}`);
}
