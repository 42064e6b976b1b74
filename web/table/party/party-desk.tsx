import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useTable } from '../battle/table-context.js';
import { Button, ignoreTaps } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { allOf } from '../ui/words.js';
import { DeedCard } from './deed-card.js';
import { HeroRow } from './hero-row.js';
import { awaitedHeroes, deedsToRule } from './heroes.js';
import { PartyStrip } from './party-strip.js';
import { RulingForm } from './ruling-form.js';

/** The game master's word that the generals wait no longer. It asks first if that cuts anyone short. */
function NextRound({ unruled }: { readonly unruled: boolean }): JSX.Element | null {
  const { battle, command } = useTable();
  const late = allOf(awaitedHeroes(battle));
  const action = (): Promise<unknown> => command('markReady', battle.round, {});
  if (!late && !battle.awaitsGameMaster) return null;
  if (!late && !unruled) return <Button action={action}>Next round</Button>;
  return (
    <Confirm verb="Next round" question={`Fight round ${battle.round} now?`} action={action}>
      {late && `The general stops waiting for ${late}. `}
      {unruled && 'Deeds with no ruling do not count this round, and go on waiting for one.'}
    </Confirm>
  );
}

/** All that the game master needs to run a party's round. */
export function PartyDesk(): JSX.Element {
  const waiting = deedsToRule(useTable());
  // When one deed goes, the next slides under the finger.
  useLayoutEffect(ignoreTaps, [waiting.length]);
  return (
    <section class="sheet stack tight orders" aria-label="The round">
      <PartyStrip />
      <NextRound unruled={waiting.length > 0} />
      {waiting.length > 0 && (
        <ul class="stack" aria-label="Deeds that wait for your ruling">
          {waiting.map((doing) => (
            <HeroRow key={doing.deed.id} {...doing}>
              <DeedCard deed={doing.deed} />
              <RulingForm {...doing} />
            </HeroRow>
          ))}
        </ul>
      )}
    </section>
  );
}
