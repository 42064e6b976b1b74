import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { POLL_MS } from '../pace/use-polled-battle.js';
import { useAgain, useAnswer } from '../service/use-answer.js';
import { links, useSeatName } from '../shell/route.js';
import { awaitingBattle, chapterName, findCampaign } from './campaign.js';

/** Leads from a battle to a later one of its campaign, as soon as there is one. */
export function SequelOffer(): JSX.Element | null {
  const { battle, events } = useTable();
  const seat = useSeatName();
  const sequels = events.filter(({ type }) => type === 'sequel_begun').length;
  const answer = useAnswer(sequels, (client, _sequels, options) =>
    findCampaign(client, battle.id, undefined, options),
  );
  // This battle's log does not tell of its sequels' sequels.
  useAgain(answer, POLL_MS);

  const campaign = answer.value;
  const place = campaign?.battles.findIndex(({ id }) => id === battle.id) ?? 0;
  const next = campaign && awaitingBattle(campaign.battles.slice(place + 1));
  if (!next) return null;
  return (
    <section class="sheet stack tight highlighted" aria-label="The campaign goes on">
      <p role="status">
        The campaign goes on: <b>{chapterName(campaign, next)}</b>.{' '}
        {next.yourMove && 'It is your move there.'}
      </p>
      <a class="button primary" href={links.battle(next.id, seat)}>
        {next.seat.role === 'spectator' ? 'Watch that battle' : 'To that battle'}
      </a>
    </section>
  );
}
