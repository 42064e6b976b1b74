import { failedWith } from '../service/failure.js';
import { keptBattles, type Keyring, useKeyring } from '../service/kept-battles.js';
import { GM, SPECTATOR } from '../service/seats.js';
import { useStored } from '../service/stored.js';
import { type Answer, useAnswer } from '../service/use-answer.js';
import { type Campaign, findCampaign } from './campaign.js';

interface Seated {
  /** The best seat whose link has not been replaced, or null if there is none. */
  readonly seat: string | null;
  readonly campaign?: Campaign;
  /** Why the campaign could not be read. */
  readonly error?: unknown;
}

/** The seats held, best first. A game master is not dropped among another player's secrets. */
function seatsByRank(keyring: Keyring, soloSeat?: string): string[] {
  const armies = Object.keys(keyring).filter((seat) => seat !== GM && seat !== SPECTATOR);
  const ranked = keyring[GM] ? [soloSeat ?? GM, GM, SPECTATOR] : [];
  return [...new Set([...ranked, ...armies.reverse(), SPECTATOR])].filter((seat) => keyring[seat]);
}

/** A battle's campaign, from this browser's best seat in it. */
export function useCampaign(id: string): Answer<Seated> {
  const keyring = useKeyring(id);
  const kept = useStored(keptBattles).find((battle) => battle.id === id);
  return useAnswer({ id, keyring }, async (client, _asked, { signal }): Promise<Seated> => {
    for (const seat of seatsByRank(keyring, kept?.soloSeat)) {
      try {
        const campaign = await findCampaign(client, id, keyring[seat], { signal, retries: 0 });
        return { seat, campaign };
      } catch (error) {
        if (!failedWith(error, 'unauthenticated')) return { seat, error };
      }
    }
    return { seat: null };
  });
}
