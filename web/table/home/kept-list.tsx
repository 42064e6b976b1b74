import type { JSX } from 'preact';
import { GAMES } from '../games/games.js';
import { failedWith } from '../service/failure.js';
import {
  forgetBattle,
  heldTokens,
  type KeptBattle,
  keptBattles,
  type Keyring,
} from '../service/kept-battles.js';
import { GM, SPECTATOR } from '../service/seats.js';
import { useStored } from '../service/stored.js';
import { type Answer, useAnswer } from '../service/use-answer.js';
import { links } from '../shell/route.js';
import { Confirm } from '../ui/confirm.js';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** The seats held, best first. A game master is not dropped among another player's secrets. */
function seatsByRank({ soloSeat }: KeptBattle, keyring: Keyring): string[] {
  const armies = Object.keys(keyring).filter((seat) => seat !== GM && seat !== SPECTATOR);
  const ranked = keyring[GM] ? [soloSeat ?? GM, GM, SPECTATOR] : [];
  return [...new Set([...ranked, ...armies.reverse(), SPECTATOR])].filter((seat) => keyring[seat]);
}

/** The best seat whose link has not been replaced, or null if all have. */
function useWorkingSeat(battle: KeptBattle, keyring: Keyring): Answer<string | null> {
  return useAnswer(keyring, async (client, _keyring, options) => {
    for (const seat of seatsByRank(battle, keyring)) {
      const asked = client.battle(battle.id, keyring[seat]).seat({ ...options, retries: 0 });
      if (!failedWith(await asked.catch((error: unknown) => error), 'unauthenticated')) return seat;
    }
    return null;
  });
}

const ROLES: Partial<Record<string, string>> = { [GM]: 'game master', [SPECTATOR]: 'spectator' };

function Kept({ battle, keyring }: { battle: KeptBattle; keyring: Keyring }): JSX.Element {
  const { id, name, ruleset, status, round, updatedAt } = battle;
  const { value: seat } = useWorkingSeat(battle, keyring);
  const facts = [
    GAMES[ruleset].name,
    status === 'finished' ? 'finished' : `round ${round}`,
    seat === null ? 'your link was replaced' : seat && (ROLES[seat] ?? 'commander'),
    DAY.format(new Date(updatedAt)),
  ];
  return (
    <li>
      <div>
        <a href={seat ? links.battle(id, seat) : undefined}>{name}</a>
        <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <Confirm
        verb="Forget"
        class="link"
        question={`Forget ${name}?`}
        action={() => {
          forgetBattle(id);
        }}
      >
        The battle stays on the service, but this browser throws away its links. You will need one
        of them to come back.
      </Confirm>
    </li>
  );
}

export function KeptList(): JSX.Element | null {
  const tokens = useStored(heldTokens);
  const battles = useStored(keptBattles).filter(({ id }) => tokens[id]);
  if (battles.length === 0) return null;
  return (
    <section class="sheet kept">
      <h2>Your battles</h2>
      <ul>
        {battles.map((battle) => (
          <Kept key={battle.id} battle={battle} keyring={tokens[battle.id] ?? {}} />
        ))}
      </ul>
    </section>
  );
}
