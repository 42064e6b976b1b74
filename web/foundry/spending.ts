import type { Battle, BattleEvent } from 'warcouncil/client';
import { eventsInForce } from '../../src/rules/battle/story.js';
import { allOf, capitalized, counted } from '../../src/rules/words.js';
import type { Army } from '../table/service/shapes.js';
import { keyOf, numberAt, SHEETS, valueAt } from './sheets.js';
import type { Character } from './vtt.js';

/** What was last taken from an actor. It is written with the points, so none is taken twice. */
const RECEIPT = 'flags.warcouncil.receipt';

interface Receipt {
  readonly battle?: string;
  readonly taken?: Readonly<Partial<Record<string, number>>>;
}

/** What a battle's ending does to one actor's sheet. */
export interface Bill {
  readonly actor: string;
  readonly summary: string;
  readonly changes: Record<string, unknown>;
}

/** The name of a purse, once for each point that the event took from it. */
function pointsOf(event: BattleEvent, { commander }: Army): string[] {
  if ('firstRoll' in event && event.firstRoll) return ['heroPoints'];
  if (event.type !== 'tactics_rolled' || !event.channel) return [];
  const countsWillpower = 'willpower' in commander && commander.willpower !== null;
  return countsWillpower ? ['willpower', event.channel] : [event.channel];
}

/** On real dice a hero point is spent by the game master's taking it off, which can be put right. */
function pointsTakenOff(events: readonly BattleEvent[], { dice }: Army): string[] {
  if (dice !== 'table') return [];
  const taken = events
    .flatMap((event) => (event.type === 'army_changed' ? event.changes : []))
    .filter(({ field }) => field === 'commander.heroPoints')
    .reduce((total, { from, to }) => total + Number(from) - Number(to), 0);
  return Array.from({ length: taken }, () => 'heroPoints');
}

function tellPoints(purse: string, count: number): string {
  if (purse === 'willpower') return `${count} Willpower`;
  return counted(count, purse === 'heroPoints' ? 'hero point' : `${capitalized(purse)} channel`);
}

function billFor(actor: Character, system: string, battle: string, points: string[]): Bill[] {
  const receipt = Object(valueAt(actor, RECEIPT)) as Receipt;
  const taken: Record<string, number> = {};
  const changes: Record<string, number> = {};
  const moves = { loses: [] as string[], regains: [] as string[] };
  for (const [purse, path = ''] of Object.entries(SHEETS[system]?.purses ?? {})) {
    const has = numberAt(actor, path);
    if (has === undefined) continue;
    const takenBefore = receipt.battle === battle ? (receipt.taken?.[purse] ?? 0) : 0;
    const due = Math.min(has, points.filter((point) => point === purse).length - takenBefore);
    taken[purse] = takenBefore + due;
    if (due === 0) continue;
    changes[path] = has - due;
    moves[due > 0 ? 'loses' : 'regains'].push(tellPoints(purse, Math.abs(due)));
  }
  const told = Object.entries(moves).flatMap(([verb, items]) =>
    items.length > 0 ? `${verb} ${allOf(items)}` : [],
  );
  if (told.length === 0) return [];
  const summary = `${actor.name} ${told.join(', and ')}.`;
  return [{ actor: actor.id, summary, changes: { ...changes, [RECEIPT]: { battle, taken } } }];
}

/**
 * Takes what was spent from the sheets as they are now, so whatever else has changed them stands.
 * What a rewind has since undone is given back.
 */
export function billsFor(
  system: string,
  actors: readonly Character[],
  { id, armies }: Battle,
  log: readonly BattleEvent[],
): Bill[] {
  const story = eventsInForce(log);
  return armies.flatMap((army: Army) => {
    const actor = actors.find((candidate) => keyOf(candidate) === army.key);
    const own = story.filter((event) => event.army === army.key);
    const points = [...own.flatMap((event) => pointsOf(event, army)), ...pointsTakenOff(own, army)];
    return actor ? billFor(actor, system, id, points) : [];
  });
}
