// node scripts/packages.js: writes the client's and the engine's tarballs to packed/.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from './packages/bundle.js';
import { ROOT } from './parts.js';

const PACKAGES = {
  client: {
    description: 'The typed client of a Warcouncil service',
    entry: 'client',
    types: ['client'],
  },
  engine: {
    description: "Warcouncil's rules for tabletop mass combat, behind its client, with no server",
    entry: 'local',
    types: ['client', 'local/index.d.ts', 'local/types.d.ts'],
  },
};

process.chdir(ROOT);
const { version, license, keywords, engines } = JSON.parse(readFileSync('package.json', 'utf8'));
const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' });
const scratch = mkdtempSync(join(tmpdir(), 'warcouncil-'));
try {
  rmSync('packed', { recursive: true, force: true });
  mkdirSync('packed');
  const declared = join(scratch, 'types');
  run('tsc', '--noCheck', '--declaration', '--emitDeclarationOnly', '--outDir', declared);

  for (const [name, { description, entry, types }] of Object.entries(PACKAGES)) {
    const folder = join(scratch, name);
    await bundle(`src/${entry}/index.ts`, { outDir: folder, minify: false });
    for (const path of types) {
      cpSync(join(declared, path), join(folder, 'types', path), { recursive: true });
    }
    cpSync('LICENSE', join(folder, 'LICENSE'));
    cpSync(`scripts/packages/${name}.md`, join(folder, 'README.md'));
    const found = { types: `./types/${entry}/index.d.ts`, default: './index.js' };
    const manifest = {
      ...{ name: `@warcouncil/${name}`, version, description, license, keywords, engines },
      type: 'module',
      // For bundlers that do not read `exports`.
      main: found.default,
      types: found.types,
      exports: found,
    };
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
    run('npm', 'pack', '--silent', '--pack-destination', 'packed', folder);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
