import type { JSX } from 'preact';
import type { Battle, Sequel } from 'warcouncil/client';
import { MAX_NAME_LENGTH } from '../../../src/rules/limits.js';
import { sum } from '../../../src/rules/lists.js';
import { useTable } from '../battle/table-context.js';
import { Answered } from '../service/answered.js';
import { campaignOf, heldTokens } from '../service/kept-battles.js';
import { GM } from '../service/seats.js';
import { useStored } from '../service/stored.js';
import { useAnswer } from '../service/use-answer.js';
import { useDraft } from '../service/use-draft.js';
import { links } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { NumberField } from '../ui/fields.js';
import { Figures } from '../ui/figures.js';
import { Form } from '../ui/form.js';
import { figure } from '../ui/words.js';

const PART = /, part (\d+)$/;

function nextName(name: string): string {
  const part = `, part ${Number(PART.exec(name)?.[1] ?? 1) + 1}`;
  return name.replace(PART, '').slice(0, MAX_NAME_LENGTH - part.length) + part;
}

const isUnopposed = ({ armies }: Sequel): boolean =>
  new Set(armies.map((army) => ('side' in army ? army.side : army.key))).size < 2;

/** The setup of the next battle, with a blank army in place of an enemy that is gone. */
function setupAfter(battle: Battle, sequel: Sequel): object {
  // A side that went by the key of an army which has since fallen takes that army's name.
  const fallen = battle.armies.filter(({ key }) => !sequel.armies.some((army) => army.key === key));
  const armies = sequel.armies.map((army) => {
    const founder = fallen.find(({ key }) => 'side' in army && army.side === key);
    return founder ? { ...army, side: founder.name } : army;
  });
  return {
    ...sequel,
    name: battle.name && nextName(battle.name),
    externalRef: campaignOf(battle),
    armies: isUnopposed(sequel) ? [...armies, {}] : armies,
  };
}

function Survivors({ sequel }: { readonly sequel: Sequel }): JSX.Element {
  return (
    <>
      <Figures lines={sequel.armies.map(({ name, strength }) => [name, figure(strength)])} />
      <p class="hint">
        The survivors keep their heroes, and what their commanders have left to spend.
        {isUnopposed(sequel) && ' No enemy is left to them, so the setup asks for a new one.'}
      </p>
    </>
  );
}

function NextBattle(): JSX.Element {
  const { battle, api } = useTable();
  const draft = useDraft<number | null>(`${battle.id}/recovered`, null);
  const recovered = draft.value ?? 0;
  const injured = sum(battle.armies.map((army) => ('injured' in army ? army.injured : 0)));
  const survivors = useAnswer({ recovered, version: battle.version }, (_client, _asked, options) =>
    api.sequel({ recovered }, options),
  );

  async function open(): Promise<void> {
    const sequel = await api.sequel({ recovered });
    location.assign(links.setup(battle.ruleset, setupAfter(battle, sequel)));
  }

  return (
    <Form label="The next battle" class="sheet stack" onSubmit={open}>
      <h2>The next battle</h2>
      {injured > 0 && (
        <NumberField
          label="Injured who recover, %"
          placeholder="0"
          min={0}
          max={100}
          value={draft.value}
          onChange={draft.onChange}
        />
      )}
      <Answered answer={survivors}>{(sequel) => <Survivors sequel={sequel} />}</Answered>
      <Button type="submit" class="primary">
        Fight on
      </Button>
    </Form>
  );
}

/** It is offered in the game master's browser, whichever seat that has taken. */
export function FightOn(): JSX.Element | null {
  const { battle } = useTable();
  const referees = useStored(heldTokens)[battle.id]?.[GM] !== undefined;
  return battle.outcome && referees ? <NextBattle /> : null;
}
