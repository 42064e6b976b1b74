// node scripts/build.js [part…]
import { execSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { filesAt, fingerprint, PARTS, ROOT, stampOf } from './parts.js';

function build(part) {
  const { commands, outputs } = PARTS[part];
  // Taken first, so that an edit made during the build leaves it stale.
  const sources = fingerprint(part);
  // A module must not outlive its source.
  const old = filesAt('dist').filter((file) => outputs.test(relative('dist', file)));
  for (const file of [stampOf(part), ...old]) rmSync(file, { force: true });
  for (const command of commands) execSync(command, { stdio: 'inherit' });
  writeFileSync(stampOf(part), sources);
}

process.chdir(ROOT);
const asked = process.argv.slice(2);
if (asked.length === 0) rmSync('dist', { recursive: true, force: true });
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) build(part);
