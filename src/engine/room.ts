import { Problem } from './problem.js';
import type { Entry } from './changes.js';

/** The most that a battle may store in its life: events, checkpoints, orders that stood, and keys. */
export const MAX_BATTLE_BYTES = 16 * 1024 * 1024;

export function passesCap({ battle }: Entry): boolean {
  return battle.logBytes > MAX_BATTLE_BYTES;
}

export function battleFull(remedy: string): Problem {
  const detail = `This would take the battle past the ${MAX_BATTLE_BYTES / 2 ** 20} MiB that it may store. ${remedy}`;
  return new Problem('battle_full', detail);
}

export function checkRoomForTalk({ battle }: Entry): void {
  if (battle.logBytes <= MAX_BATTLE_BYTES / 2) return;
  const detail =
    'This battle is half full, and keeps the rest for its orders. Only the game master can add notes and deeds now.';
  throw new Problem('battle_full', detail);
}
