import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BattleClient } from 'warcouncil/client';
import { sidesOf } from '../../../src/rules/battle/state.js';
import { type ArmyDraft, checkNames, NameAndMen } from '../armies/common-fields.js';
import { freshKey, usedKeys, withHeroKeys } from '../armies/keys.js';
import { useTable } from '../battle/table-context.js';
import { setupOf } from '../games/setups.js';
import { holdTokens, keyringOf } from '../service/kept-battles.js';
import { sideName } from '../service/shapes.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { type Option, SelectField } from '../ui/choices.js';
import { Form } from '../ui/form.js';
import { HeroList } from './setup-fields.js';
import { Welcome } from './welcome.js';

type Latecomer = Parameters<BattleClient['addArmy']>[0];

/** Brings an army into a battle that is on, where the game has room for one. */
export function LatecomerPanel(): JSX.Element | null {
  const table = useTable();
  const { game, battle, command } = table;
  const setup = setupOf(game);
  const draft = useDraft<Latecomer | null>(`${battle.id}/latecomer`, null);
  const [joined, setJoined] = useState<string>();
  if (battle.armies.length >= setup.maxArmies) return null;

  const army = draft.value ?? (setup.recruit as Latecomer);
  const bind = binder({ value: army, onChange: draft.onChange });
  const fields = { value: army, onChange: draft.onChange as (changed: ArmyDraft) => void };
  const sides = sidesOf(battle.armies);
  const allies = sides.map((side): Option<string> => [side, sideName(battle.armies, side)]);
  const side = sides.find((each) => each === army.side) ?? null;

  async function bringIn(): Promise<void> {
    checkNames([...battle.armies, army]);
    const used = await usedKeys(table);
    const key = freshKey(army.name, [...used, ...sides]);
    const [recruit = army] = withHeroKeys([{ ...army, key, side }], used);
    holdTokens(battle.id, keyringOf((await command('addArmy', recruit)).tokens));
    draft.discard();
    setJoined(army.name ?? key);
  }

  return (
    <section class="sheet stack" aria-label="A new army">
      <h2>A new army</h2>
      <p class="hint">It fights from the open attack, or else the next. Sealed orders stand.</p>
      {draft.value ? (
        <Form label="The new army" onSubmit={bringIn}>
          <NameAndMen {...fields} />
          <SelectField<Latecomer['side']>
            label="Fights beside"
            options={[[null, 'Nobody'], ...allies]}
            {...bind('side')}
            value={side}
          />
          <setup.Fields {...fields} />
          <HeroList {...fields} />
          <div class="actions">
            <Button type="submit" class="primary">
              Bring it in
            </Button>
            <Button class="link" onClick={draft.discard}>
              Discard it
            </Button>
          </div>
        </Form>
      ) : (
        <Button
          onClick={() => {
            draft.onChange(army);
          }}
        >
          Muster an army
        </Button>
      )}
      <Welcome name={joined} />
    </section>
  );
}
