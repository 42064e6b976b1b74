import type { Schemas } from 'warcouncil/client';
import type { Army } from './shapes.js';

/** A seat goes by a name in addresses and in storage, so that neither route shows its token. */
export const GM = 'gm';
export const SPECTATOR = 'spectator';

export const armySeat = (key: string): string => `army-${key}`;
export const heroSeat = (key: string): string => `hero-${key}`;

export function seatName({ role, army, hero }: Schemas['CampaignSeat']): string {
  if (hero !== null) return heroSeat(hero);
  return army === null ? role : armySeat(army);
}

/** The seat of the token that read a campaign. One battle cannot tell it, since there it may watch. */
export function seatHeldIn({ battles }: Schemas['Campaign']): string {
  return battles.map(({ seat }) => seatName(seat)).find((name) => name !== SPECTATOR) ?? SPECTATOR;
}

export interface SeatCard {
  readonly name: string;
  readonly title: string;
  readonly role: Schemas['Seat']['role'];
  readonly army?: Army;
  readonly hero?: string;
}

function seatsIn(army: Army): SeatCard[] {
  return [
    { name: armySeat(army.key), title: army.name, role: 'army', army },
    ...army.heroes.map(({ key, name }): SeatCard => ({
      name: heroSeat(key),
      title: name,
      role: 'hero',
      army,
      hero: key,
    })),
  ];
}

export function seatsAt(armies: readonly Army[]): SeatCard[] {
  return [
    ...armies.flatMap(seatsIn),
    { name: SPECTATOR, title: 'Spectator', role: 'spectator' },
    { name: GM, title: 'Game master', role: 'gm' },
  ];
}
