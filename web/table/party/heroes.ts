import type { Battle, Schemas } from 'warcouncil/client';
import { partyOf } from '../../../src/rules/battle/party/general.js';
import type { Hero } from '../../../src/rules/battle/party/party.js';
import { heroOf } from '../../../src/rules/battle/party/roster.js';
import type { Table } from '../battle/table-context.js';
import type { Army } from '../service/shapes.js';

export type Deed = Schemas['Deed'];

/** A hero, the army that it serves in, and its standing deed. */
export interface Serving {
  readonly hero: Schemas['Hero'];
  readonly army: Army;
  readonly deed?: Deed;
}

export type Doing = Required<Serving>;

export function heroesOf({ armies, deeds }: Battle): Serving[] {
  return armies.flatMap((army) =>
    army.heroes.map((hero) => ({ hero, army, deed: deeds.find((deed) => deed.hero === hero.key) })),
  );
}

/** By name. */
export const awaitedHeroes = (battle: Battle): string[] =>
  battle.awaitingHeroes.map(({ hero }) => heroOf(battle, hero).hero.name);

/** The standing deeds, oldest first. */
export function deedsOf(battle: Battle): Doing[] {
  return heroesOf(battle)
    .filter((serving): serving is Doing => serving.deed !== undefined)
    .sort((first, second) => first.deed.id - second.deed.id);
}

export const isWaiting = ({ deed }: Doing): boolean => deed.status === 'proposed';

/** The class that colours a deed by what it has come to. */
export function lookOf({ status, worth }: Deed): string {
  if (status === 'proposed') return 'waiting';
  return worth > 0 ? 'helps' : worth < 0 ? 'harms' : 'idle';
}

/** The deeds on which this seat has to rule. */
export function deedsToRule({ battle, seat }: Table): Doing[] {
  return seat.role === 'gm' && !battle.outcome ? deedsOf(battle).filter(isWaiting) : [];
}

/** The game master speaks for any hero, an army for its own, and a hero for itself. */
export function speaksFor({ seat }: Table, { hero, army }: Serving): boolean {
  return seat.role === 'gm' || (seat.army === army.key && (seat.hero ?? hero.key) === hero.key);
}

/** A rolled deed is past all but the game master's changing, and one for morale only for its round. */
export function isBinding({ battle, seat }: Table, { deed }: Serving): boolean {
  const lapsed = deed?.for === 'morale' && deed.round < battle.round;
  return Boolean(deed?.roll ?? deed?.check?.faces) && !lapsed && seat.role !== 'gm';
}

/** The phase whose roll spends a deed. */
export function phaseOf({ game }: Table, deed: { for?: string }): string | undefined {
  return deed.for === 'morale' ? game.deeds.rules.moralePhase : game.deeds.rules.phase;
}

/** Null while no general asks it of the hero. */
export function readinessOf({ game, battle }: Table, { key }: Hero): 'awaited' | 'ready' | null {
  if (battle.awaitingHeroes.some(({ hero }) => hero === key)) return 'awaited';
  const asked = !battle.outcome && partyOf(battle).some(({ hero }) => hero.key === key);
  return asked && battle.phase === game.deeds.rules.phase ? 'ready' : null;
}

/** Where bonuses are ruled, only the game master may write one into an order. */
export const mayClaim = ({ battle, seat }: Table): boolean =>
  battle.bonuses === 'trusted' || seat.role === 'gm';
