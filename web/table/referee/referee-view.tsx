import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { isInCampaign } from '../campaign/campaign.js';
import { Records } from '../chronicle/records.js';
import { OFFLINE } from '../offline/mode.js';
import { DiscordPanel } from '../pace/discord-panel.js';
import { LimitPanel } from '../pace/limit-panel.js';
import { FightOn } from '../party/fight-on.js';
import { HeroesPanel } from '../party/heroes-panel.js';
import { LatecomerPanel } from '../party/latecomer-panel.js';
import { deliver } from '../service/deliver.js';
import { forgetBattle } from '../service/kept-battles.js';
import { battleName } from '../service/shapes.js';
import { links } from '../shell/route.js';
import { Confirm } from '../ui/confirm.js';
import { SectionTitle } from '../ui/section-title.js';
import { PatchPanel } from './patch-panel.js';
import './referee.css';
import { RewindPanel } from './rewind-panel.js';
import { RulingPanel } from './ruling-panel.js';

function DeletePanel(): JSX.Element {
  const table = useTable();
  const { battle, api } = table;

  async function erase(): Promise<void> {
    await deliver(['delete', battle.id], (options) => api.delete(options));
    location.replace(links.home);
    forgetBattle(battle.id);
  }

  return (
    <section class="sheet stack" aria-label="Delete">
      <h2>Delete</h2>
      <p class="hint">Download the records first, if you want to keep them.</p>
      <Confirm verb="Delete the battle" question={`Delete ${battleName(battle)}?`} action={erase}>
        {isInCampaign(table) && !OFFLINE
          ? 'The battle and its chronicle go for good. Seats hold in the campaign’s other battles, but a link that was made for this one then opens only in a browser that has been to another.'
          : 'The battle and its chronicle go for good, for everyone.'}
      </Confirm>
    </section>
  );
}

export function RefereeView(): JSX.Element {
  const { outcome, summary } = useTable().battle;
  return (
    <div class="columns">
      {outcome ? (
        <div class="stack">
          <section class="sheet stack" aria-label="Outcome of the battle">
            <SectionTitle title="The battle is over" />
            <p role="status">{summary}</p>
          </section>
          <FightOn />
        </div>
      ) : (
        <PatchPanel />
      )}
      <div class="stack">
        <RewindPanel />
        {!outcome && (
          <>
            <HeroesPanel />
            <LatecomerPanel />
            <RulingPanel />
          </>
        )}
      </div>
      <div class="stack">
        {!OFFLINE && !outcome && <LimitPanel />}
        {!OFFLINE && <DiscordPanel />}
        <Records />
        <DeletePanel />
      </div>
    </div>
  );
}
