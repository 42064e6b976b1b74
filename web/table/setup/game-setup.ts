import type { ComponentType } from 'preact';
import type { Battle, CallOptions, Client, Schemas } from 'warcouncil/client';
import type { Preset } from '../../../src/rules/battle/presets.js';
import type { Range } from '../../../src/rules/limits.js';
import { folded } from '../../../src/rules/words.js';
import type { ArmyDraft } from '../armies/common-fields.js';
import { freshKey, withHeroKeys } from '../armies/keys.js';
import type { Stored } from '../service/stored.js';
import type { Ask } from '../service/use-answer.js';
import type { Bound } from '../ui/bind.js';
import type { Option } from '../ui/choices.js';

export type Ruling = string | number | boolean;

/** House rules as they were chosen. One that is left out, or null, follows the preset. */
export interface Rulings extends Partial<Record<string, Ruling | null>> {
  preset?: Preset;
}

export type HouseRule = { readonly name: string; readonly question: string } & (
  { readonly answers: readonly Option<Ruling>[] } | Range
);

export interface Setup<Army extends ArmyDraft = ArmyDraft> {
  name?: string | null;
  armies: Army[];
  houseRules?: Rulings | null;
  bonuses?: Battle['bonuses'] | null;
  stakes?: Battle['stakes'] | null;
  turnLimit?: Schemas['TurnLimitInput'] | null;
  creationKey?: string;
  /** The battle whose sequel this is. It is the draft's own, and is not sent. */
  follows?: string;
}

/** What the setup page, the referee and the quick rolls need to know of one game. */
export interface GameSetup<Army extends ArmyDraft = ArmyDraft, Fielded = Battle['armies'][number]> {
  readonly draft: Stored<Setup<Army>>;
  readonly examples: readonly Setup<Army>[];
  /** What to expect of a battle under each. */
  readonly presets: Readonly<Record<Preset, string>>;
  readonly rulesOf: (chosen: { preset: Preset }) => object;
  readonly houseRules: readonly HouseRule[];
  readonly doctrines: readonly Option<ArmyDraft['doctrine']>[];
  readonly maxArmies: number;
  readonly recruit: Army;
  /** All of an army but its name and its men. */
  readonly Fields: ComponentType<Bound<Army>>;
  /** What the game master may change in an army, besides what its setup asked. */
  readonly RefereeFields?: ComponentType<Bound<Fielded>>;
  readonly QuickRoll: ComponentType;
  /** Turns the armies as they were typed into those that the service is sent. */
  readonly muster: (armies: readonly Army[]) => Army[];
  /** What an army brings to another battle, of the fields that only this game has. */
  veteranOf(army: Battle['armies'][number]): object;
  readonly forecast: Ask<Setup<Army> & { trials: number; seed: string }, Schemas['Forecast']>;
  readonly create: (
    client: Client,
    setup: Setup<Army>,
    options: CallOptions,
  ) => Promise<{ battle: Battle; tokens: Schemas['Tokens'] }>;
}

/** Its armies get their keys from their names, when the battle begins. */
export function example<Army extends ArmyDraft>(
  name: string,
  ...armies: Omit<Army, 'key'>[]
): Setup<Army> {
  return { name, armies: armies.map((army) => ({ key: '', ...army }) as Army) };
}

/** An example fought between two generals, with a party in the first army, cut to this `strength`. */
export function withParty<Army extends ArmyDraft>(
  name: string,
  { armies: given }: Setup<Army>,
  strength: number,
): Setup<Army> {
  const heroes = ['Ilsa', 'Kestrel', 'Maro', 'Wren'].map((hero) => ({ key: '', name: hero }));
  const led = given.map((army) => ({ ...army, doctrine: 'balanced' }));
  const armies = led.map((army, index) => (index === 0 ? { ...army, strength, heroes } : army));
  return { name, stakes: 'perilous', armies };
}

/** Gives each army a name, and a key that suits addresses and exports, unless it brought its own. */
export function named<Army extends ArmyDraft>(armies: readonly Army[]): Army[] {
  const sides = armies.map((army) => folded(army.side ?? ''));
  const keys = armies.map(({ key }) => key);
  return withHeroKeys(armies).map((army, index) => {
    // The key of an army that fights alone is its side, and must not make it anyone's ally.
    const barred = army.side ? [] : sides;
    const keeps = army.key && !barred.includes(army.key) && keys.indexOf(army.key) === index;
    const key = keeps ? army.key : freshKey(army.name, [...keys, ...barred]);
    keys[index] = key;
    return { ...army, key, name: army.name ?? `Army ${index + 1}` };
  });
}

/** The rulings that differ from their preset's. */
export function departures({ rulesOf }: GameSetup, chosen: Rulings): [string, Rulings[string]][] {
  const usual: Rulings = { ...rulesOf({ preset: chosen.preset ?? 'as_written' }) };
  return Object.entries(chosen).filter(([name, ruling]) => (ruling ?? usual[name]) !== usual[name]);
}
