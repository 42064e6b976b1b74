import type { JSX } from 'preact';
import { isAble } from '../../../src/rules/battle/party/party.js';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import { useTable } from '../battle/table-context.js';
import { Step } from '../orders/step.js';
import { tellOrder } from '../orders/tell-order.js';
import { DroppedPlan, StandingPlan } from '../plans/standing-plan.js';
import { Button } from '../ui/button.js';
import { DeedCard } from './deed-card.js';
import { DeedActions, DeedForm, proposalOf, useProposal } from './deed-form.js';
import { heroesOf, isBinding, readinessOf, type Serving } from './heroes.js';
import { PartyStrip } from './party-strip.js';
import { RiskOdds } from './risk.js';

/** What became of a hero's last deed, if it was refused or spent. */
function LastDeed(serving: Serving): JSX.Element | null {
  const table = useTable();
  const draft = useProposal(serving);
  const { key } = serving.hero;
  const last = eventsInForce(table.events).findLast((event) =>
    'deeds' in event
      ? event.deeds?.some(({ hero }) => hero === key)
      : 'deed' in event && event.hero === key,
  );
  if (last?.type === 'deed_ruled' && !last.granted) {
    return (
      <p class="apart last-deed">
        <span class="clipped">Refused: “{last.text}”</span>
        {draft.value === null && (
          <Button
            class="link"
            onClick={() => {
              draft.onChange(proposalOf(table, last));
            }}
          >
            Rework it
          </Button>
        )}
      </p>
    );
  }
  const spent = last && 'deeds' in last && last.deeds?.find(({ hero }) => hero === key);
  if (!spent) return null;
  return (
    <p class="apart last-deed">
      <span class="clipped">
        {spent.worth === 0 ? 'Nothing' : table.game.deeds.tellWorth(spent.worth)} in round{' '}
        {last.round}: “{spent.text}”
      </span>
    </p>
  );
}

function OwnDeed(serving: Serving): JSX.Element {
  const table = useTable();
  const { hero, army, deed } = serving;
  const draft = useProposal(serving);
  const readiness = readinessOf(table, hero);
  const ready = (): Promise<unknown> => table.command('markReady', table.battle.round, {});

  if (army.status !== 'fighting' || !isAble(hero)) {
    return (
      <Step title={isAble(hero) ? 'No deeds to do' : 'You are down'} army={army}>
        {deed && <DeedCard deed={deed} />}
        <p>
          {isAble(hero)
            ? 'Your army is out of the battle.'
            : 'The game master tells what that means.'}{' '}
          You can watch to the end, and add to the story.
        </p>
      </Step>
    );
  }
  if (!deed && !draft.value && readiness === 'ready') {
    return (
      <Step title="You pass this round" army={army}>
        <Button onClick={draft.begin}>Do a deed after all</Button>
      </Step>
    );
  }
  if (draft.value !== null || !deed) {
    return (
      <Step title={deed ? 'In place of your deed' : 'Your next deed'} army={army}>
        {!deed && <LastDeed {...serving} />}
        <DeedForm {...serving}>
          {!deed && readiness && <Button action={() => ready().then(draft.discard)}>Pass</Button>}
        </DeedForm>
      </Step>
    );
  }
  return (
    <Step title="Your deed" army={army}>
      <DeedCard deed={deed} />
      {deed.check && !deed.roll && (
        <div class="odds">
          <RiskOdds hero={hero} check={deed.check} worth={deed.worth} />
        </div>
      )}
      {readiness === 'awaited' && (
        <Button class="primary" action={ready}>
          Ready
        </Button>
      )}
      {isBinding(table, serving) ? (
        <p class="hint">
          It has been rolled, and stands
          {deed.for === 'morale' ? ' for this round' : ' until it is spent'}.
        </p>
      ) : (
        <DeedActions key={deed.id} {...serving} deed={deed} />
      )}
    </Step>
  );
}

/** A hero does deeds, and reads the army's order over its commander's shoulder. */
export function HeroSeat(): JSX.Element | null {
  const table = useTable();
  const { battle, seat } = table;
  const serving = heroesOf(battle).find(({ hero }) => hero.key === seat.hero);
  if (!serving) return null;
  return (
    <>
      <section class="sheet stack tight orders own-deed" aria-label="Your deed">
        <PartyStrip />
        <OwnDeed {...serving} />
      </section>
      {seat.sealedOrder && serving.army.doctrine === null && (
        <section class="sheet stack orders" aria-label="Your army’s order">
          <h2>Your army’s order is sealed</h2>
          <p class="sealed">
            <b>{tellOrder(table, seat.sealedOrder)}.</b> The enemy cannot see it until every order
            is in.
          </p>
        </section>
      )}
      {(seat.plan ?? seat.planRefusal) && (
        <section class="sheet stack orders" aria-label="Your army’s plan">
          <h2>Your army’s plan</h2>
          <DroppedPlan />
          <StandingPlan />
        </section>
      )}
    </>
  );
}
