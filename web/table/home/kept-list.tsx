import type { JSX } from 'preact';
import { GAMES } from '../games/games.js';
import { TimeLeft } from '../pace/clock.js';
import { useAwaitedSeat } from '../pace/awaited-seats.js';
import { usePolledBattle } from '../pace/use-polled-battle.js';
import { forgetBattle, heldTokens, type KeptBattle, keptBattles } from '../service/kept-battles.js';
import { GM, heroSeat, SPECTATOR } from '../service/seats.js';
import { useStored } from '../service/stored.js';
import { links } from '../shell/route.js';
import { Confirm } from '../ui/confirm.js';
import { useWorkingSeat } from './use-working-seat.js';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

const ROLES: Partial<Record<string, string>> = { [GM]: 'game master', [SPECTATOR]: 'spectator' };

const roleOf = (seat: string): string =>
  ROLES[seat] ?? (seat.startsWith(heroSeat('')) ? 'hero' : 'commander');

/** Each battle with its sequels, the one that was seen last first. */
function campaignsOf(battles: readonly KeptBattle[]): Map<string, KeptBattle[]> {
  const campaigns = new Map<string, KeptBattle[]>();
  for (const battle of battles) {
    const key = battle.campaign ?? battle.id;
    campaigns.set(key, [...(campaigns.get(key) ?? []), battle]);
  }
  return campaigns;
}

function Kept({ battle: kept }: { readonly battle: KeptBattle }): JSX.Element {
  const { id, name, ruleset } = kept;
  const working = useWorkingSeat(id);
  const { battle, gone } = usePolledBattle(id, useStored(heldTokens)[id]?.[working ?? '']);
  const awaited = useAwaitedSeat(battle, working);
  const seat = awaited ?? working;
  const { status, round, updatedAt } = battle ?? kept;
  const rules = awaited === GM && battle?.deeds.some((deed) => deed.status === 'proposed');
  const facts = [
    GAMES[ruleset].name,
    gone ? 'deleted' : status === 'finished' ? 'finished' : `round ${round}`,
    seat === null ? 'your link was replaced' : seat && roleOf(seat),
    DAY.format(new Date(updatedAt)),
    battle?.expiresAt && `kept until ${DAY.format(new Date(battle.expiresAt))}`,
  ];
  return (
    <li class="apart kept-battle">
      <div>
        <a href={seat ? links.battle(id, seat) : undefined}>{name}</a>
        {battle && awaited && (
          <p class="your-turn">
            <b>{rules ? 'Your ruling' : 'Your move'}</b> <TimeLeft battle={battle} />
          </p>
        )}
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

function Campaign({ battles }: { readonly battles: readonly KeptBattle[] }): JSX.Element {
  const kept = battles
    .toSorted((first, second) => second.updatedAt.localeCompare(first.updatedAt))
    .map((battle) => <Kept key={battle.id} battle={battle} />);
  if (kept.length === 1) return <>{kept}</>;
  const title = `A campaign of ${kept.length} battles`;
  return (
    <li class="campaign">
      <h3>{title}</h3>
      <ul aria-label={title}>{kept}</ul>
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
        {[...campaignsOf(battles)].map(([key, fought]) => (
          <Campaign key={key} battles={fought} />
        ))}
      </ul>
    </section>
  );
}
