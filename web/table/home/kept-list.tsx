import type { JSX } from 'preact';
import { awaitingBattle } from '../campaign/campaign.js';
import { useCampaign } from '../campaign/use-campaign.js';
import { GAMES } from '../games/games.js';
import { deleteCampaign } from '../offline/campaigns.js';
import { OFFLINE } from '../offline/mode.js';
import { TimeLeft } from '../pace/clock.js';
import { useAwaitedSeat } from '../pace/awaited-seats.js';
import { POLL_MS, usePolledBattle } from '../pace/use-polled-battle.js';
import {
  campaignOf,
  forgetCampaign,
  heldTokens,
  type KeptBattle,
  keptBattles,
  useKeyring,
} from '../service/kept-battles.js';
import { GM, heroSeat, SPECTATOR } from '../service/seats.js';
import { battleName } from '../service/shapes.js';
import { useStored } from '../service/stored.js';
import { useAgain } from '../service/use-answer.js';
import { links } from '../shell/route.js';
import { Confirm } from '../ui/confirm.js';

const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

const ROLES: Partial<Record<string, string>> = { [GM]: 'game master', [SPECTATOR]: 'spectator' };

const roleOf = (seat: string): string =>
  ROLES[seat] ?? (seat.startsWith(heroSeat('')) ? 'hero' : 'commander');

/** A campaign, or a lone battle, by the battle of it that this browser saw last. */
function Kept({ battle: kept }: { readonly battle: KeptBattle }): JSX.Element {
  const { ruleset } = kept;
  const answer = useCampaign(kept.id);
  useAgain(answer, POLL_MS);
  const { seat: working, campaign } = answer.value ?? {};
  const chapter = campaign && awaitingBattle(campaign.battles);
  const id = chapter?.id ?? kept.id;
  const { battle, gone } = usePolledBattle(id, useKeyring(id)[working ?? '']);
  const name = battle ? battleName(battle) : kept.name;
  const fought = campaign?.battles.length ?? 1;
  const awaited = useAwaitedSeat(battle, working);
  const seat = awaited ?? working;
  const { status, round, updatedAt } = battle ?? kept;
  const rules = awaited === GM && battle?.deeds.some((deed) => deed.status === 'proposed');
  const verb = OFFLINE ? 'Delete' : 'Forget';
  const drop: (battle: string) => unknown = OFFLINE ? deleteCampaign : forgetCampaign;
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
        {fought > 1 && (
          <a class="campaign" href={links.campaign(id)}>
            A campaign of {fought} battles
          </a>
        )}
      </div>
      <Confirm verb={verb} class="link" question={`${verb} ${name}?`} action={() => drop(id)}>
        The {fought > 1 ? 'campaign' : 'battle'}{' '}
        {OFFLINE
          ? 'goes for good, unless you have saved it to a file.'
          : 'stays on the service, but this browser throws away its links. You will need one of them to come back.'}
      </Confirm>
    </li>
  );
}

export function KeptList(): JSX.Element | null {
  const tokens = useStored(heldTokens);
  const battles = useStored(keptBattles).filter(
    ({ id }, index, all) =>
      tokens[campaignOf(id)] &&
      all.findIndex((other) => campaignOf(other.id) === campaignOf(id)) === index,
  );
  if (battles.length === 0) return null;
  return (
    <section class="sheet kept">
      <h2>Your battles</h2>
      <ul>
        {battles.map((battle) => (
          <Kept key={battle.id} battle={battle} />
        ))}
      </ul>
    </section>
  );
}
