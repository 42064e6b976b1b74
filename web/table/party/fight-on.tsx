import type { JSX } from 'preact';
import type { Battle, Sequel } from 'warcouncil/client';
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from '../../../src/rules/limits.js';
import { sum } from '../../../src/rules/lists.js';
import { useTable } from '../battle/table-context.js';
import { setupOf } from '../games/setups.js';
import { useKeyring } from '../service/kept-battles.js';
import { GM } from '../service/seats.js';
import { Answered, useAnswer } from '../service/use-answer.js';
import { useDraft } from '../service/use-draft.js';
import { readSetup, sideOf, startFrom } from '../setup/drafts.js';
import { links } from '../shell/route.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { NumberField, TextField } from '../ui/fields.js';
import { Figures } from '../ui/figures.js';
import { Form } from '../ui/form.js';
import { allOf, figure } from '../ui/words.js';

type Objectives = Partial<Record<string, string | null>>;

const PART = /, part (\d+)$/;

function nextName(name: string): string {
  const part = `, part ${Number(PART.exec(name)?.[1] ?? 1) + 1}`;
  return name.replace(PART, '').slice(0, MAX_NAME_LENGTH - part.length) + part;
}

const isUnopposed = ({ armies }: Sequel): boolean =>
  new Set(armies.map((army) => ('side' in army ? army.side : army.key))).size < 2;

/** The setup of the next battle, with a blank army in place of an enemy that is gone. */
function setupAfter(battle: Battle, sequel: Sequel, objectives: Objectives): object {
  const armies = sequel.armies.map((army) => ({
    ...army,
    side: sideOf(army, battle.armies),
    objective: objectives[army.key],
  }));
  return {
    ...sequel,
    name: battle.name && nextName(battle.name),
    armies: isUnopposed(sequel) ? [...armies, {}] : armies,
  };
}

/** The armies and heroes of this battle that the next one lacks. */
function leftOut({ armies }: Battle, sequel: Sequel): string[] {
  const heroes = sequel.armies.flatMap((army) => army.heroes ?? []);
  return armies.flatMap(({ key, name, status, ...army }) => [
    ...(sequel.armies.some((each) => each.key === key) ? [] : [`${name} (${status})`]),
    ...army.heroes.flatMap((hero) =>
      heroes.some((each) => each.key === hero.key) ? [] : hero.name,
    ),
  ]);
}

function NextBattle(): JSX.Element {
  const { game, battle, api } = useTable();
  const objectives = useDraft<Objectives>(`${battle.id}/objectives`, {});
  const draft = useDraft<number | null>(`${battle.id}/recovered`, null);
  const recovered = draft.value ?? 0;
  const injured = sum(battle.armies.map((army) => ('injured' in army ? army.injured : 0)));
  const survivors = useAnswer({ recovered, version: battle.version }, (_client, _asked, options) =>
    api.sequel({ recovered }, options),
  );

  async function open(): Promise<void> {
    const sequel = await api.sequel({ recovered });
    const setup = readSetup(
      setupOf(game),
      JSON.stringify(setupAfter(battle, sequel, objectives.value)),
    );
    startFrom(game, { ...setup, follows: battle.id });
    location.assign(links.setup(battle.ruleset));
  }

  function showSurvivors(sequel: Sequel): JSX.Element {
    const absent = leftOut(battle, sequel);
    return (
      <>
        <Figures lines={sequel.armies.map(({ name, strength }) => [name, figure(strength)])} />
        <p class="hint">
          The survivors keep their heroes, and what their commanders have left to spend.
          {isUnopposed(sequel) && ' No enemy is left to them, so the setup asks for a new one.'}
        </p>
        {absent.length > 0 && (
          <p class="notice">
            Left out: {allOf(absent)}. The setup lets you bring an army back, and place or heal a
            hero.
          </p>
        )}
        {battle.ruleset === 'exalted' &&
          sequel.armies.map(({ key, name }) => (
            <TextField
              key={key}
              label={`Next objective of ${name}`}
              maxLength={MAX_TEXT_LENGTH}
              {...binder(objectives)(key)}
            />
          ))}
      </>
    );
  }

  return (
    <Form label="The next battle" class="sheet stack" onSubmit={open}>
      <h2>The next battle</h2>
      {injured > 0 && (
        <NumberField label="Injured who recover, %" placeholder="0" min={0} max={100} {...draft} />
      )}
      <Answered answer={survivors}>{showSurvivors}</Answered>
      <Button type="submit" class="primary">
        Fight on
      </Button>
    </Form>
  );
}

/** It is offered in the game master's browser, whichever seat that has taken. */
export function FightOn(): JSX.Element | null {
  const { battle } = useTable();
  const referees = useKeyring(battle.id)[GM] !== undefined;
  return referees ? <NextBattle /> : null;
}
