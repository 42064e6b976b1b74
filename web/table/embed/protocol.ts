import { type Client, WarcouncilError } from 'warcouncil/client';
import type { Keyring } from '../service/kept-battles.js';
import { seatHeldIn } from '../service/seats.js';
import type { Ruleset } from '../service/shapes.js';

/** The parameter of the table's address in which the page that frames it names its own origin. */
export const HOST_PARAMETER = 'host';

export type ToTable =
  | { type: 'warcouncil:setup'; ruleset: Ruleset; setup: object }
  | { type: 'warcouncil:open'; battle: string; tokens: readonly string[] };

export type ToHost =
  | { type: 'warcouncil:ready' }
  | { type: 'warcouncil:begun' | 'warcouncil:seats'; battle: string; tokens: Keyring };

/** The seats that these tokens hold, in their order, by the service's word and not the giver's. */
export async function seatsOf(
  client: Client,
  battle: string,
  tokens: readonly string[],
): Promise<Record<string, string>> {
  const seats: Record<string, string> = {};
  for (const token of tokens) {
    try {
      seats[seatHeldIn(await client.battle(battle, token).campaign())] = token;
    } catch (error) {
      if (!(error instanceof WarcouncilError) || error.code !== 'unauthenticated') throw error;
    }
  }
  return seats;
}
