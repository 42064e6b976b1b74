import type { JSX } from 'preact';
import type { DeedRuling } from 'warcouncil/client';
import { resultOfDeed, worthAfter } from '../../../src/rules/battle/party/party.js';
import { useTable } from '../battle/table-context.js';
import { seatDraft } from '../orders/use-order.js';
import { failedWith } from '../service/failure.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { NumberField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import type { Doing } from './heroes.js';
import { checkOf, type Risk, RiskFields, RiskOdds, riskOf } from './risk.js';

interface Terms {
  readonly worth: number | null;
  readonly risk: Risk;
}

/** It is addressed to one deed, so it never lands on another that has taken that one's place. */
export function RulingForm({ hero, army, deed }: Doing): JSX.Element {
  const table = useTable();
  const { rules, worthField, tellWorth } = table.game.deeds;
  const first = { worth: null, risk: riskOf(table, deed.check) };
  const draft = useDraft<Terms>(seatDraft(table, `ruling/${deed.id}`), first);
  const bind = binder(draft);
  const { worth, risk } = draft.value;
  const waiting = deed.status === 'proposed';
  const stake = worth ?? Math.abs(deed.worth);
  const granted = worthAfter(rules, deed, stake);
  const failed = resultOfDeed(rules, deed) === 'failure';
  const toRoll = risk.risky && !deed.roll;

  async function rule(ruling: DeedRuling): Promise<void> {
    try {
      await table.command('ruleOnDeed', deed.id, ruling);
    } catch (cause) {
      if (!failedWith(cause, 'deed_closed')) throw cause;
      throw new Error(`That deed of ${hero.name} no longer stands, so nothing was ruled.`, {
        cause,
      });
    }
    draft.discard();
  }

  const odds = toRoll && (
    <div class="odds">
      <RiskOdds hero={hero} check={risk.check} worth={stake} />
    </div>
  );
  const verdicts = (
    <div class="actions">
      {!failed && (
        <Button type="submit" class="primary">
          Grant {tellWorth(granted)}
        </Button>
      )}
      <Button action={() => rule({ granted: false })}>Refuse</Button>
    </div>
  );

  return (
    <Form
      label={`Ruling on the deed of ${hero.name}`}
      class="stack tight"
      onSubmit={() => {
        const check = toRoll ? checkOf(table, army, risk) : undefined;
        return rule({ granted: true, worth, check } as DeedRuling);
      }}
    >
      {waiting && odds}
      {waiting && verdicts}
      <details>
        <summary>{waiting ? 'Set its worth or a check' : 'Rule on it'}</summary>
        <div class="stack">
          {!failed && (
            <NumberField {...worthField} placeholder={String(stake)} {...bind('worth')} />
          )}
          {!deed.roll && (
            <RiskFields army={army} required={deed.check !== null} {...bind('risk')} />
          )}
          {!waiting && odds}
          {!waiting && verdicts}
        </div>
      </details>
    </Form>
  );
}
