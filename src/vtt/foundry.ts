import { readFile } from 'node:fs/promises';
import { zipSync } from 'fflate';
import { built, VERSION } from '../platform/package.js';

const SCRIPT = 'warcouncil.js';
const LICENSES = 'licenses.md';

export function foundryManifest(address: string): object {
  return {
    id: 'warcouncil',
    title: 'Warcouncil',
    description: 'Mass combat for Exalted and OpenQuest, at a war table inside Foundry.',
    version: VERSION,
    compatibility: { minimum: '13' },
    esmodules: [SCRIPT],
    // The installed module finds the service by this, and so needs no setting.
    url: `${address}/`,
    manifest: `${address}/foundry/module.json`,
    download: `${address}/foundry/module.zip`,
  };
}

export async function foundryZip(address: string): Promise<Buffer> {
  const files = {
    'module.json': Buffer.from(JSON.stringify(foundryManifest(address), null, 2)),
    [SCRIPT]: await readFile(built(`foundry/${SCRIPT}`)),
    [LICENSES]: await readFile(built(`foundry/${LICENSES}`)),
  };
  // It is small and anyone may ask for it, so no time is spent on compressing it.
  return Buffer.from(zipSync(files, { level: 0 }));
}
