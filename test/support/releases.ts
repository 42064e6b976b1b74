import { readdirSync, readFileSync } from 'node:fs';

/** Each folder of test/released is what one release published and stored. */
export const RELEASES = readdirSync('test/released');

export const releasedPath = (release, file) => `test/released/${release}/${file}`;
export const releasedText = (release, file) => readFileSync(releasedPath(release, file), 'utf8');
export const releasedJson = (release, file) => JSON.parse(releasedText(release, file));
