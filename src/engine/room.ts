import { doctrineSteps } from '../rules/battle/doctrines.js';
import type { Play } from '../rules/battle/play.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import type { BattleState } from '../rules/battle/state.js';
import type { GameRules } from '../rules/battle/strategist.js';
import type { Steps } from '../rules/steps.js';
import type { PublicBattle, StoredBattle } from './battle.js';
import { bytesIn, type Changes } from './changes.js';
import { Problem } from './problem.js';
import { nameOfSeat, playerSeats, type Seat } from './seats.js';
import { viewOf } from './view.js';

/** The most that a battle may store in its life: events, checkpoints, orders that stood, and keys. */
export const MAX_BATTLE_BYTES = 16 * 1024 * 1024;

export function passesCap({ battle }: Changes): boolean {
  return battle.logBytes > MAX_BATTLE_BYTES;
}

export function battleFull(): Problem {
  const detail = `This would take the battle past the ${MAX_BATTLE_BYTES / 2 ** 20} MiB that it may store. End it by a ruling, or delete it.`;
  return new Problem('battle_full', detail);
}

/** Players have half of a battle between them, and the rest is kept for what their orders lead to. */
function shareIn({ armies }: BattleState): number {
  return Math.min(2 ** 20, Math.floor(MAX_BATTLE_BYTES / 2 / playerSeats(armies).length));
}

export function hasSpentShare({ record, secrets }: StoredBattle, actor: Seat): boolean {
  return (secrets.spent?.[nameOfSeat(actor)] ?? 0) >= shareIn(record.state);
}

export function shareSpent(): Problem {
  const detail =
    "This seat has used up its share of the battle's log. It can still give an order that is awaited, and concede. The game master can do the rest for it.";
  return new Problem('battle_full', detail);
}

/** Counts a command against its player's share, unless it moved the battle on. */
export function charged(changes: Changes, before: StoredBattle, actor: Seat): Changes {
  const { battle, closings } = changes;
  const bytes = battle.logBytes - before.logBytes;
  if (actor.role === 'gm' || closings.length > 0 || bytes === 0) return changes;
  const seat = nameOfSeat(actor);
  const spent = { ...before.secrets.spent, [seat]: (before.secrets.spent?.[seat] ?? 0) + bytes };
  return { ...changes, battle: { ...battle, secrets: { ...battle.secrets, spent } } };
}

const MAX_VIEW_BYTES = 128 * 1024;

/** Refuses growth past the limit. A battle that is larger already may still shrink. */
export function checkViewSize(ruleset: Ruleset, record: PublicBattle, grown: BattleState): void {
  const sizeOf = (state: BattleState): number =>
    bytesIn(JSON.stringify(viewOf(ruleset, { ...record, state }, 0)));
  const size = sizeOf(grown);
  if (size <= MAX_VIEW_BYTES || (record.version > 0 && size <= sizeOf(record.state))) return;
  const detail = `This would take the battle past ${MAX_VIEW_BYTES / 1024} KiB. Shorten its names and texts, or field fewer armies and heroes.`;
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
