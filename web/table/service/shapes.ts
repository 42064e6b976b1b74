import type { Battle } from 'warcouncil/client';
import { sidesOf } from '../../../src/rules/battle/state.js';
import { allOf } from '../ui/words.js';

export type Ruleset = Battle['ruleset'];
export type Army = Battle['armies'][number];
export type Moment = Pick<Battle, 'round' | 'phase'>;

/** The armies that people play. */
export function playersOf({ armies }: Battle): Army[] {
  return armies.filter(({ doctrine }) => doctrine === null);
}

/** A side that has no name but an army's key goes by its armies' names. */
export function sideName(
  armies: readonly { name?: string | null; side?: string | null; key: string }[],
  side: string,
): string {
  const own = armies.filter((army) => (army.side ?? army.key) === side);
  const unnamed = own.length === 1 || own.some(({ key }) => key === side);
  return unnamed ? allOf(own.map(({ name }) => name ?? side)) : side;
}

export function battleName({ name, armies }: Battle): string {
  return (
    name ??
    sidesOf(armies)
      .map((side) => sideName(armies, side))
      .join(' against ')
  );
}
