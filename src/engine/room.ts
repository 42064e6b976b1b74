import type { GameRules } from '../rules/battle/strategist.js';
import { doctrineSteps } from '../rules/battle/doctrines.js';
import type { Play } from '../rules/battle/play.js';
import type { Steps } from '../rules/steps.js';
import { bytesIn, type Changes } from './changes.js';
import { Problem } from './problem.js';

/** The most that a battle may store in its life: events, checkpoints, orders that stood, and keys. */
export const MAX_BATTLE_BYTES = 16 * 1024 * 1024;

export function passesCap({ battle }: Changes): boolean {
  return battle.logBytes > MAX_BATTLE_BYTES;
}

export function battleFull(): Problem {
  const detail = `This would take the battle past the ${MAX_BATTLE_BYTES / 2 ** 20} MiB that it may store. End it by a ruling, or delete it.`;
  return new Problem('battle_full', detail);
}

export function checkRoomForTalk({ battle }: Changes): void {
  if (battle.logBytes <= MAX_BATTLE_BYTES / 2) return;
  const detail =
    'This battle is half full, and keeps the rest for its orders. Only the game master can add notes and deeds now.';
  throw new Problem('battle_full', detail);
}

/** What doctrines may add in one command. Storing it is one step, which other requests wait for. */
const MAX_PLAY_BYTES = 8 * 2 ** 20;

/** A little under what storing them will take. */
function bytesAdded(before: Play, { events, openings, closings }: Play): number {
  const added = [
    ...events.slice(before.events.length),
    ...openings.slice(before.openings.length).map(({ state }) => state),
    ...closings.slice(before.closings.length).map(({ orders }) => orders),
  ];
  return added.length === 0 ? 0 : bytesIn(JSON.stringify(added));
}

/** Lets doctrines play on from a command, and refuses it as soon as they have added too much. */
export function* withDoctrines({ ruleset, strategist }: GameRules, play: Play): Steps<Play> {
  const steps = doctrineSteps(ruleset, strategist, play);
  for (let last = play, bytes = 0; bytes <= MAX_PLAY_BYTES;) {
    const { done, value } = steps.next();
    if (done) return value;
    bytes += bytesAdded(last, value);
    last = value;
    yield;
  }
  const detail = `Left to doctrines, this battle would store over ${MAX_PLAY_BYTES / 2 ** 20} MiB at once. Keep a person in command of an army, or ask for a forecast.`;
  throw new Problem('battle_full', detail);
}
