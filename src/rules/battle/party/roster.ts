import { Refusal, refuseField } from '../../refusal.js';
import { oneOf } from '../../words.js';
import type { Army, BattleState } from '../state.js';
import type { Author, Career, Deed, DeedPurpose, Hero, SpentDeed } from './party.js';

/** A hero, and the army that it serves in. */
export interface Posting {
  readonly hero: Hero;
  readonly army: Army;
}

export function heroesOf({ armies }: Pick<BattleState, 'armies'>): Posting[] {
  return armies.flatMap((army) => army.heroes.map((hero) => ({ hero, army })));
}

export function heroOf(state: BattleState, key: string): Posting {
  const heroes = heroesOf(state);
  const found = heroes.find(({ hero }) => hero.key === key);
  if (found) return found;
  const others = heroes.length > 0 ? ` Use ${oneOf(heroes.map(({ hero }) => hero.key))}.` : '';
  throw new Refusal('not_found', `This battle has no hero "${key}".${others}`);
}

export const repeatsHero = (key: string): string =>
  `repeats "${key}": give each hero a key of its own`;

/** The deeds that an army's next roll will spend. */
export function grantedDeeds(
  { deeds }: BattleState,
  army: Army,
  purpose: DeedPurpose = 'battle',
): Deed[] {
  return deeds.filter(
    (deed) => deed.army === army.key && deed.status === 'granted' && deed.for === purpose,
  );
}

export function deedsToSpend(state: BattleState, army: Army, purpose?: DeedPurpose): SpentDeed[] {
  return grantedDeeds(state, army, purpose).map(({ id, hero, text, worth }) => ({
    id,
    hero,
    name: army.heroes.find(({ key }) => key === hero)?.name ?? hero,
    text,
    worth,
  }));
}

/** A state with these deeds standing, each in place of any other of its hero's. */
export function withDeeds(state: BattleState, ...deeds: readonly Deed[]): BattleState {
  const others = state.deeds.filter(({ hero }) => !deeds.some((deed) => deed.hero === hero));
  return { ...state, deeds: [...others, ...deeds].sort((first, second) => first.id - second.id) };
}

/** A state whose armies have these heroes. A deed leaves with its hero. */
export function withHeroes(
  state: BattleState,
  heroesIn: (army: Army) => readonly Hero[],
): BattleState {
  const armies = state.armies.map((army) => ({ ...army, heroes: heroesIn(army) }));
  const serving = heroesOf({ armies });
  const deeds = state.deeds.filter((deed) =>
    serving.some(({ hero, army }) => hero.key === deed.hero && army.key === deed.army),
  );
  const careers = state.careers?.filter((career) =>
    serving.some(({ hero }) => hero.key === career.hero),
  );
  return { ...state, armies, deeds, careers };
}

export function careerOf({ careers = [] }: BattleState, hero: string): Career {
  return careers.find((career) => career.hero === hero) ?? { hero };
}

export function withCareer(state: BattleState, career: Career): BattleState {
  const others = state.careers?.filter(({ hero }) => hero !== career.hero) ?? [];
  return { ...state, careers: [...others, career] };
}

/** The `seq` at which a hero joined. What was done under its key before then was another's. */
export const joinedAt = (state: BattleState, hero: string): number =>
  careerOf(state, hero).since ?? 0;

/** A state in which these heroes have joined at `since`, with no deed to their names. */
export function withNewcomers(
  state: BattleState,
  heroes: readonly Hero[],
  since: number,
): BattleState {
  return heroes.reduce((current, { key }) => {
    const deedsSpent = current.deedsSpent?.filter(([hero]) => hero !== key);
    return withCareer({ ...current, deedsSpent }, { hero: key, since });
  }, state);
}

/** A state in which a hero is as given, and serves in the army given. */
export function withHero(state: BattleState, hero: Hero, armyKey: string): BattleState {
  return withHeroes(state, ({ key, heroes }) => {
    if (key !== armyKey) return heroes.filter((other) => other.key !== hero.key);
    const served = heroes.some((other) => other.key === hero.key);
    return served
      ? heroes.map((other) => (other.key === hero.key ? hero : other))
      : [...heroes, hero];
  });
}

/** The game master speaks for any hero, an army for its own, and a hero for itself. */
export function postingFor(state: BattleState, author: Author, key = author.hero): Posting {
  if (key === null)
    throw refuseField('invalid_input', 'hero', 'is required: say which hero this is for');
  const { hero, army } = heroOf(state, key);
  if ((author.army ?? army.key) === army.key && (author.hero ?? key) === key) return { hero, army };
  const detail = `This token does not speak for ${hero.name}. Use the hero's, the army's or the game master's.`;
  throw new Refusal('forbidden', detail);
}

/** How many of these deeds are each hero's, on top of any counted before. */
export function tallied(
  deeds: readonly Deed[],
  before?: BattleState['deedsSpent'],
): Map<string, number> {
  const counts = new Map(before);
  for (const { hero } of deeds) counts.set(hero, (counts.get(hero) ?? 0) + 1);
  return counts;
}
