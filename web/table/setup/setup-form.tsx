import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { checkNames } from '../armies/common-fields.js';
import { RollCall } from '../campaign/roll-call.js';
import { beginSequel, type Begun } from '../campaign/sequel.js';
import { announceBattle } from '../embed/host.js';
import type { Game } from '../games/game.js';
import { setupOf } from '../games/setups.js';
import { OFFLINE } from '../offline/mode.js';
import { LimitFields } from '../pace/limit-fields.js';
import { heroesOf } from '../party/heroes.js';
import { RunsOn } from '../party/runs-on.js';
import { BONUSES, STAKE_NAMES } from '../party/setup-fields.js';
import { useClient } from '../service/client.js';
import { deliver } from '../service/deliver.js';
import { failedWith } from '../service/failure.js';
import { holdTokens, keepBattle, keyringOf, soloSeat } from '../service/kept-battles.js';
import { KeyGate } from '../service/key-gate.js';
import { GM } from '../service/seats.js';
import { useBound, useStored } from '../service/stored.js';
import { playersOf } from '../service/shapes.js';
import { Answered, useAnswer } from '../service/use-answer.js';
import { links } from '../shell/route.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { Choice } from '../ui/choices.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { ArmyList } from './army-list.js';
import { restarts } from './drafts.js';
import { Forecast, forecastOf } from './forecast.js';
import { HouseRules, PresetChoice } from './house-rules.js';
import { Starts } from './starts.js';

const TYPING_REST_MS = 400;

function openCreated({ battle, tokens }: Begun): void {
  keepBattle(battle);
  holdTokens(battle.id, keyringOf(tokens));
  announceBattle(battle.id);
  const players = playersOf(battle);
  const view = players.length > 1 || heroesOf(battle).length > 0 ? 'invite' : 'table';
  location.assign(links.battle(battle.id, soloSeat(battle) ?? GM, view));
}

export function SetupForm({ game }: { readonly game: Game }): JSX.Element {
  const setup = setupOf(game);
  const client = useClient();
  const stored = useBound(setup.draft);
  const draft = stored.value;
  const bind = binder(stored);
  const restart = useStored(restarts);
  const armies = setup.muster(draft.armies);
  const houseRules = draft.houseRules ?? {};
  const rules = { game: setup, ...bind('houseRules'), value: houseRules };

  // With one seed, the forecast moves only when the battle does. A master is slow to simulate.
  const trials = armies.some(({ doctrine }) => doctrine === 'master') ? 200 : 4000;
  const forecast = useAnswer(
    { armies, houseRules, stakes: draft.stakes, trials, seed: 'war table' },
    forecastOf(setup),
    TYPING_REST_MS,
  );
  const [refusal, setRefusal] = useState<unknown>();
  const keyRefused = [refusal, forecast.error].some((error) =>
    failedWith(error, 'unauthenticated'),
  );

  async function begin(): Promise<void> {
    checkNames(armies);
    const created = draft.follows
      ? beginSequel(setup, draft.follows)
      : deliver(draft, ({ idempotencyKey: creationKey, retries }) =>
          setup.create(client, { ...draft, armies, creationKey }, { retries }),
        );
    created.catch(setRefusal);
    openCreated(await created);
  }

  return (
    <>
      {keyRefused && <KeyGate refusal={refusal} />}
      <Form label="Battle" class="stack spread" onSubmit={begin}>
        <div class="stack">
          {draft.follows && <RollCall game={setup} follows={draft.follows} />}
          <div class="sheet stack">
            <PresetChoice {...rules} />
            <Choice label="Stakes for heroes" options={STAKE_NAMES} {...bind('stakes')} />
            <Choice label="Deeds and bonuses" options={BONUSES} {...bind('bonuses')} />
            {!OFFLINE && <LimitFields game={setup} {...bind('turnLimit')} />}
            <TextField label="Name of the battle" {...bind('name')} />
            <Starts game={game} />
          </div>
          <ArmyList key={`armies ${restart}`} game={setup} {...bind('armies')} />
          <HouseRules key={`rules ${restart}`} {...rules} />
        </div>
        <section class="sheet stack forecast" aria-label="Forecast">
          <h2>Forecast</h2>
          <Answered answer={forecast}>{(answer) => <Forecast {...answer} />}</Answered>
          <RunsOn armies={armies} />
          <Button type="submit" class="primary">
            Begin the battle
          </Button>
        </section>
      </Form>
    </>
  );
}
