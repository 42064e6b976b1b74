import type { JSX } from 'preact';
import type { DeedProposal } from 'warcouncil/client';
import { MAX_TEXT_LENGTH } from '../../../src/rules/limits.js';
import { type Table, useTable } from '../battle/table-context.js';
import { seatDraft } from '../orders/use-order.js';
import { type Draft, useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/form.js';
import { Warning } from '../ui/notices.js';
import { TextArea } from '../ui/text-area.js';
import { type Deed, isBinding, type Serving } from './heroes.js';
import { checkOf, type Risk, RiskFields, RiskOdds, riskOf } from './risk.js';

interface Proposal {
  readonly text: string;
  readonly risk: Risk;
}

/** A deed to write, blank or after another. Real dice are rolled afresh for it. */
export function proposalOf(table: Table, after?: Pick<Deed, 'text' | 'check'>): Proposal {
  return { text: after?.text ?? '', risk: { ...riskOf(table, after?.check), faces: [] } };
}

/** The deed that this seat is writing for a hero, if any. */
export function useProposal({ hero }: Serving): Draft<Proposal | null> {
  return useDraft<Proposal | null>(seatDraft(useTable(), `deed/${hero.key}`), null);
}

export function DeedForm(serving: Serving): JSX.Element {
  const { hero, army, deed } = serving;
  const table = useTable();
  const { game, battle, seat, command } = table;
  const draft = useProposal(serving);
  const proposal = draft.value ?? proposalOf(table);
  const bind = binder({ value: proposal, onChange: draft.onChange });
  const { text, risk } = proposal;
  const { rules, tellWorth } = game.deeds;
  const { phase, worth } = rules;
  const trusted = battle.bonuses === 'trusted';
  const own = seat.hero === hero.key;
  const binding = isBinding(table, serving);
  const verb = trusted ? 'Attempt the deed' : 'Propose the deed';

  async function propose(): Promise<void> {
    const check = checkOf(table, army, risk);
    await command('proposeDeed', { hero: hero.key, text, check } as DeedProposal);
    draft.discard();
  }

  return (
    <Form label={`Deed of ${hero.name}`} class="order" onSubmit={propose}>
      <div class="stack controls">
        <TextArea
          label={own ? 'What do you do?' : `What does ${hero.name} do?`}
          placeholder="Cuts the rope bridge, duels their champion…"
          rows={2}
          maxLength={MAX_TEXT_LENGTH}
          {...bind('text')}
        />
        <RiskFields army={army} {...bind('risk')} />
      </div>
      {binding ? (
        <Warning>
          “{deed?.text}” has been rolled, and stands until it is spent. This one can follow it.
        </Warning>
      ) : (
        <div class="odds">
          {risk.risky ? (
            <RiskOdds check={risk.check} worth={worth} />
          ) : (
            <p>
              {trusted ? 'It adds' : 'If the game master grants it, it adds'}{' '}
              <b>{tellWorth(worth)}</b> to the army’s next {phase} roll.
            </p>
          )}
        </div>
      )}
      <div class="actions">
        <Button type="submit" class="primary" disabled={binding}>
          {deed ? 'Replace the deed' : verb}
        </Button>
        {(deed ?? !own) && (
          <Button class="link" onClick={draft.discard}>
            {deed ? 'Keep the old one' : 'Cancel'}
          </Button>
        )}
      </div>
    </Form>
  );
}
