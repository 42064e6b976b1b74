import type { Battle } from 'warcouncil/client';
import { keyringAt, soloSeat } from '../service/kept-battles.js';
import { armySeat, GM, heroSeat, SPECTATOR } from '../service/seats.js';
import { Shared, Stored, useListed, useStored } from '../service/stored.js';

/** By campaign. A game master's browser holds every seat, but plays only the one that it last took. */
const takenSeats = new Stored<Partial<Record<string, string>>>('taken-seats', {});

/** The listed battles that await this browser. */
const awaitedBattles = new Shared<readonly string[]>([]);

export function noteSeatTaken(id: string, seat: string): void {
  takenSeats.set({ ...takenSeats.value, [id]: seat });
}

export function seatsAwaitedBy(battle: Battle): string[] {
  const unruled = !battle.outcome && battle.deeds.some(({ status }) => status === 'proposed');
  return [
    ...battle.awaiting.map(({ army }) => armySeat(army)),
    ...battle.awaitingHeroes.map(({ hero }) => heroSeat(hero)),
    ...(unruled || battle.awaitsGameMaster ? [GM] : []),
  ];
}

/** The seat, among those that this browser plays, that the battle waits for. */
function seatAwaited(battle: Battle): string | undefined {
  const keyring = keyringAt(battle.id);
  const played = keyring[GM]
    ? [soloSeat(battle), takenSeats.value[battle.campaignId], GM]
    : Object.keys(keyring);
  return seatsAwaitedBy(battle).find((seat) => keyring[seat] && played.includes(seat));
}

/** The seat that a listed battle awaits. `working` is the best one whose link still works. */
export function useAwaitedSeat(battle?: Battle, working?: string | null): string | undefined {
  const seat = battle && working && working !== SPECTATOR ? seatAwaited(battle) : undefined;
  useListed(awaitedBattles, seat && battle?.id);
  return seat;
}

/** For the tab's title. */
export function useAwaitedFlag(): string | undefined {
  const { length } = useStored(awaitedBattles);
  if (length === 0) return undefined;
  return length === 1 ? 'Your move' : `Your move in ${length} battles`;
}
