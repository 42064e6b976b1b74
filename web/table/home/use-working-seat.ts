import { failedWith } from '../service/failure.js';
import { heldTokens, keptBattles, type Keyring } from '../service/kept-battles.js';
import { GM, SPECTATOR } from '../service/seats.js';
import { useStored } from '../service/stored.js';
import { useAnswer } from '../service/use-answer.js';

/** The seats held, best first. A game master is not dropped among another player's secrets. */
function seatsByRank(keyring: Keyring, soloSeat?: string): string[] {
  const armies = Object.keys(keyring).filter((seat) => seat !== GM && seat !== SPECTATOR);
  const ranked = keyring[GM] ? [soloSeat ?? GM, GM, SPECTATOR] : [];
  return [...new Set([...ranked, ...armies.reverse(), SPECTATOR])].filter((seat) => keyring[seat]);
}

/** The best seat whose link has not been replaced, null if there is none, or undefined until known. */
export function useWorkingSeat(id: string): string | null | undefined {
  const keyring = useStored(heldTokens)[id] ?? {};
  const kept = useStored(keptBattles).find((battle) => battle.id === id);
  return useAnswer(keyring, async (client, _keyring, options) => {
    for (const seat of seatsByRank(keyring, kept?.soloSeat)) {
      const asked = client.battle(id, keyring[seat]).seat({ ...options, retries: 0 });
      if (!failedWith(await asked.catch((error: unknown) => error), 'unauthenticated')) return seat;
    }
    return null;
  }).value;
}
