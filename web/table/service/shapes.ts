import type { Battle, Schemas } from 'warcouncil/client';

export type Ruleset = Battle['ruleset'];
export type Army = Battle['armies'][number];
export type Awaiting = Schemas['Awaiting'];
export type Moment = Pick<Battle, 'round' | 'phase'>;

export function armyOf<A extends Army>({ armies }: { armies: readonly A[] }, key: string): A {
  const army = armies.find((candidate) => candidate.key === key);
  if (!army) throw new Error(`This battle has no army "${key}".`);
  return army;
}

/** A side of one army goes by that army's name. */
export function sideName(
  armies: readonly { name?: string | null; side?: string | null; key: string }[],
  side: string,
): string {
  const own = armies.filter((army) => (army.side ?? army.key) === side);
  return own.length === 1 ? (own[0]?.name ?? side) : side;
}

export function battleName({ name, armies }: Battle): string {
  const sides = new Set(armies.map(({ side }) => side));
  return name ?? [...sides].map((side) => sideName(armies, side)).join(' against ');
}
