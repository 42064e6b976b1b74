import { resolve } from 'node:path';
import { Problem } from '../engine/problem.js';
import { SettingError } from '../platform/setting-error.js';
import { counted, figure } from '../rules/words.js';
import { copyBattles, type CopyTally } from '../storage/copy.js';
import { sqlitePathIn } from '../storage/database.js';
import { reach } from './reach.js';

function checkUrls(from: string, to: string): void {
  const [source, target] = [from, to].map(sqlitePathIn);
  if (from === to || (source && target && resolve(source) === resolve(target))) {
    throw new SettingError('TO', 'must be another database than FROM');
  }
}

function report({ copied, present, differing }: CopyTally): void {
  console.log(
    `Copied ${counted(copied, 'battle')}.${present > 0 ? ` Already there: ${figure(present)}.` : ''}`,
  );
  if (differing.length === 0) return;
  console.error(`Not copied, because TO holds them in another state:\n${differing.join('\n')}`);
  process.exitCode = 1;
}

export async function copy(fromUrl: string, toUrl: string): Promise<void> {
  checkUrls(fromUrl, toUrl);
  const from = await reach(fromUrl, 'FROM', true);
  const to = await reach(toUrl, 'TO');
  try {
    report(await copyBattles(from, to));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { message } = error.cause as Error;
    throw new SettingError(
      'FROM or TO',
      `cannot be used (${message}). Run the copy again to finish it`,
    );
  } finally {
    await Promise.all([from.close(), to.close()]);
  }
}
