import type { Schemas } from 'warcouncil/client';
import type { Army } from './shapes.js';

/** A seat goes by a name in addresses and in storage, so that neither route shows its token. */
export const GM = 'gm';
export const SPECTATOR = 'spectator';

export const armySeat = (key: string): string => `army-${key}`;

export function seatName({ role, army }: Pick<Schemas['Seat'], 'role' | 'army'>): string {
  return army === null ? role : armySeat(army);
}

export interface SeatCard {
  readonly name: string;
  readonly title: string;
  readonly role: Schemas['Seat']['role'];
  readonly army?: Army;
}

export function seatsAt(armies: readonly Army[]): SeatCard[] {
  return [
    ...armies.map((army): SeatCard => ({
      name: armySeat(army.key),
      title: army.name,
      role: 'army',
      army,
    })),
    { name: SPECTATOR, title: 'Spectator', role: 'spectator' },
    { name: GM, title: 'Game master', role: 'gm' },
  ];
}
