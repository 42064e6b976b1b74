import type { ComponentChildren, JSX } from 'preact';
import type { DeedProposal, Schemas } from 'warcouncil/client';
import { rivalSafeDeed } from '../../../src/rules/battle/party/deeds.js';
import { heroOf } from '../../../src/rules/battle/party/roster.js';
import { MAX_TEXT_LENGTH } from '../../../src/rules/limits.js';
import { type Table, useTable } from '../battle/table-context.js';
import { seatDraft } from '../orders/use-order.js';
import { type Draft, useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { CheckField, TextArea } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { Warning } from '../ui/notices.js';
import { type Deed, type Doing, isBinding, phaseOf, type Serving } from './heroes.js';
import { checkOf, type Risk, RiskFields, RiskOdds, riskOf } from './risk.js';

interface Proposal {
  readonly text: string;
  readonly risk: Risk;
  readonly morale?: boolean;
}

/** A deed to write after another. Real dice are rolled afresh for it. */
export function proposalOf(table: Table, after: Deed | Schemas['DeedRuled']): Proposal {
  const risk = { ...riskOf(table, after.check), faces: [] };
  return { text: after.text, risk, morale: after.for === 'morale' };
}

/** The hero who holds the one safe deed, where that bars this seat from another. */
function rivalOf({ battle, seat }: Table, serving: Serving): string | undefined {
  const rival = seat.role !== 'gm' && rivalSafeDeed(battle, serving);
  return rival ? heroOf(battle, rival.hero).hero.name : undefined;
}

/** It keeps the figures of the hero's last risk, so that they are typed once. */
function blankProposal(table: Table, serving: Serving): Proposal {
  const checks = table.events.map((event) =>
    event.type === 'deed_proposed' && event.hero === serving.hero.key ? event.check : null,
  );
  const { check } = riskOf(table, checks.findLast(Boolean));
  return { text: '', risk: { check, risky: rivalOf(table, serving) !== undefined, faces: [] } };
}

/** The deed that this seat is writing for a hero, if any. */
export function useProposal(serving: Serving): Draft<Proposal | null> & { begin: () => void } {
  const table = useTable();
  const draft = useDraft<Proposal | null>(seatDraft(table, `deed/${serving.hero.key}`), null);
  function begin(): void {
    draft.onChange(blankProposal(table, serving));
  }
  return { ...draft, begin };
}

/** Its children stand beside its button. */
export function DeedForm({
  children,
  ...serving
}: Serving & { children?: ComponentChildren }): JSX.Element {
  const { hero, army, deed } = serving;
  const table = useTable();
  const { game, battle, seat, command } = table;
  const draft = useProposal(serving);
  const proposal = draft.value ?? blankProposal(table, serving);
  const bind = binder({ value: proposal, onChange: draft.onChange });
  const { text, risk, morale } = proposal;
  const { rules, tellWorth } = game.deeds;
  const { moralePhase, worth } = rules;
  const purpose = morale ? { for: 'morale' } : {};
  const rival = !risk.risky && rivalOf(table, serving);
  const trusted = battle.bonuses === 'trusted';
  const own = seat.hero === hero.key;
  const binding = isBinding(table, serving);
  const verb = trusted ? 'Attempt the deed' : 'Propose the deed';

  async function propose(): Promise<void> {
    const check = checkOf(table, army, risk);
    await command('proposeDeed', { hero: hero.key, text, check, ...purpose } as DeedProposal);
    draft.discard();
  }

  return (
    <Form label={`Deed of ${hero.name}`} class="order" onSubmit={propose}>
      <div class="stack controls">
        <TextArea
          label={own ? 'What do you do?' : `What does ${hero.name} do?`}
          placeholder="Cuts the rope bridge, duels their champion…"
          rows={risk.risky ? 1 : 2}
          maxLength={MAX_TEXT_LENGTH}
          {...bind('text')}
        />
        <RiskFields army={army} {...bind('risk')}>
          {moralePhase && <CheckField label="For morale" {...bind('morale')} />}
        </RiskFields>
      </div>
      {binding ? (
        <Warning>
          “{deed?.text}” has been rolled, and stands until it is spent. This one can follow it.
        </Warning>
      ) : (
        <div class="odds">
          {risk.risky ? (
            <RiskOdds hero={hero} check={risk.check} worth={worth} />
          ) : rival ? (
            <p role="status">
              <b>{rival} holds the one safe deed.</b> Make yours risky, or pass.
            </p>
          ) : (
            <p>
              {trusted ? 'It adds' : 'If the game master grants it, it adds'}{' '}
              <b>{tellWorth(worth)}</b> to the army’s next {phaseOf(table, purpose)} roll.
              {battle.stakes === 'perilous' && ' It is safe, but only one hero may play safe.'}
            </p>
          )}
        </div>
      )}
      <div class="actions">
        <Button type="submit" class="primary" disabled={binding || Boolean(rival)}>
          {deed ? 'Replace the deed' : verb}
        </Button>
        {children}
        {(deed ?? !own) && (
          <Button class="link" onClick={draft.discard}>
            {deed ? 'Keep the old one' : 'Cancel'}
          </Button>
        )}
      </div>
    </Form>
  );
}

/** What whoever speaks for a hero can do about its standing deed. */
export function DeedActions({ look, ...doing }: Doing & { readonly look?: string }): JSX.Element {
  const table = useTable();
  const draft = useProposal(doing);
  const { hero, deed } = doing;

  function rework(): void {
    draft.onChange(proposalOf(table, deed));
  }

  async function withdraw(): Promise<void> {
    await table.command('withdrawDeed', deed.id);
    if (table.seat.hero === hero.key) rework();
  }

  return (
    <div class="actions">
      <Button class={look} onClick={rework}>
        Change the deed
      </Button>
      <Button class={look} action={withdraw}>
        Withdraw it
      </Button>
    </div>
  );
}
