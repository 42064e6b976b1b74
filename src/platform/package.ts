import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** Found by name, since this code runs from src/, from dist/ and from the command's bundle. */
const MANIFEST = pathToFileURL(createRequire(import.meta.url).resolve('warcouncil/package.json'));

export const { version: VERSION } = JSON.parse(readFileSync(MANIFEST, 'utf8')) as {
  version: string;
};

/** Something that the build made, such as `public/`. */
export function built(path: string): URL {
  return new URL(`dist/${path}`, MANIFEST);
}
