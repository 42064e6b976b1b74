import { VIRTUES } from '../../src/rules/exalted/army.js';
import { cut } from '../../src/rules/words.js';
import type { Ruleset } from '../table/service/shapes.js';
import type { Character } from './vtt.js';

/** Leaves room for "’s army" within the longest name that the service takes. */
const NAME_LENGTH = 90;

/** Where a game system keeps what a commander needs. */
interface Sheet {
  readonly ruleset: Ruleset;
  /** What a commander brings to a battle, by the API's names. */
  readonly read: (actor: Character) => object;
  /** The path of each thing that a battle can spend. */
  readonly purses: Readonly<Partial<Record<string, string>>>;
}

export function valueAt(from: unknown, path: string): unknown {
  return path
    .split('.')
    .reduce((value, step) => (Object(value) as Record<string, unknown>)[step], from);
}

export function numberAt(from: unknown, path: string): number | undefined {
  const value = valueAt(from, path);
  return Number.isInteger(value) ? Number(value) : undefined;
}

function byVirtue<Value>(valueOf: (virtue: string) => Value): Record<string, Value> {
  return Object.fromEntries(VIRTUES.map((virtue) => [virtue, valueOf(virtue)]));
}

const WILLPOWER = 'system.willpower.value';
const FORTUNE = 'system.attributes.fn.value';
const channelsOf = (virtue: string): string => `system.virtues.${virtue}.current`;

const tactician = (actor: Character): object => ({
  intelligence: numberAt(actor, 'system.attributes.intelligence.value'),
  lore: numberAt(actor, 'system.abilities.lore.value'),
  willpower: numberAt(actor, WILLPOWER),
});

/** Skills are items, which their owner names. Of two that fit, neither is taken. */
function skillOf(actor: Character, name: RegExp): number | undefined {
  const skills = Object.entries(Object(valueAt(actor, 'system.skillsBySlug')) as object);
  const [skill, rival] = skills.filter(([slug]) => name.test(slug.replace(/\W/g, '')));
  return rival ? undefined : numberAt(skill?.[1], 'system.rollValues.value');
}

export const SHEETS: Readonly<Partial<Record<string, Sheet>>> = {
  exalted2e: {
    ruleset: 'exalted',
    read: (actor) => ({
      ...tactician(actor),
      // An NPC's Virtues are bare numbers.
      virtues: byVirtue(
        (virtue) =>
          numberAt(actor, `system.virtues.${virtue}.value`) ??
          numberAt(actor, `system.virtues.${virtue}`),
      ),
      channels: byVirtue((virtue) => numberAt(actor, channelsOf(virtue))),
    }),
    purses: { willpower: WILLPOWER, ...byVirtue(channelsOf) },
  },
  exaltedthird: { ruleset: 'exalted', read: tactician, purses: { willpower: WILLPOWER } },
  oq: {
    ruleset: 'openquest',
    read: (actor) => ({
      tactics: skillOf(actor, /^(lore)?(military)?tactics$/),
      influence: skillOf(actor, /^influence$/),
      performance: skillOf(actor, /^performance$/),
      heroPoints: numberAt(actor, FORTUNE),
    }),
    purses: { heroPoints: FORTUNE },
  },
};

/** An army or a hero carries its actor's id in its key, and so into the next battle too. */
export const keyOf = ({ id }: Character): string => `actor-${id}`;

/** The id of the actor in a seat, or '' if there is none. */
export const actorAt = (seat: string): string =>
  /^(?:army|hero)-actor-(\w+)$/.exec(seat)?.[1] ?? '';

/** The actors of one army. */
export interface Rank {
  readonly commander?: Character;
  readonly heroes: readonly Character[];
  /** Left out, a person gives its orders. */
  readonly doctrine?: string;
}

/** A setup as the API takes it, but with a blank for whatever the sheets do not say. */
export function setupOf(system: string, ruleset: Ruleset, ranks: readonly Rank[]): object {
  const sheet = SHEETS[system]?.ruleset === ruleset ? SHEETS[system] : undefined;
  const nameOf = ({ name }: Character): string => cut(name, NAME_LENGTH);
  const armies = ranks.map(({ commander, heroes, doctrine }) => ({
    ...(commander && { key: keyOf(commander), name: `${nameOf(commander)}’s army` }),
    strength: null,
    doctrine,
    commander: commander ? { name: nameOf(commander), ...sheet?.read(commander) } : {},
    heroes: heroes.map((hero) => ({ key: keyOf(hero), name: nameOf(hero) })),
  }));
  return { armies, stakes: 'perilous', houseRules: { preset: 'pitched' } };
}
