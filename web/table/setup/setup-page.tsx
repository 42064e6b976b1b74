import type { JSX } from 'preact';
import type { Battle, Schemas } from 'warcouncil/client';
import type { ArmyDraft } from '../armies/common-fields.js';
import type { Game } from '../games/game.js';
import { Answered } from '../service/answered.js';
import { useClient } from '../service/client.js';
import { failedWith, Failure } from '../service/failure.js';
import { holdTokens, keepBattle } from '../service/kept-battles.js';
import { KeyGate } from '../service/key-gate.js';
import { armySeat, GM, SPECTATOR } from '../service/seats.js';
import { useStored } from '../service/stored.js';
import { useAction } from '../service/use-action.js';
import { useAnswer } from '../service/use-answer.js';
import { links } from '../shell/route.js';
import { Title } from '../shell/title.js';
import { binder } from '../ui/bind.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { ArmyList } from './army-list.js';
import { Forecast } from './forecast.js';
import type { ForecastTerms, Setup } from './game-setup.js';
import { HouseRules } from './house-rules.js';
import './setup.css';

const TYPING_REST_MS = 400;

/** With one seed, the forecast moves only when the battle does. A master is slow to simulate. */
function forecastTerms(armies: readonly ArmyDraft[]): ForecastTerms {
  const trials = armies.some(({ doctrine }) => doctrine === 'master') ? 200 : 4000;
  return { trials, seed: 'war table' };
}

function takeCommand({ battle, tokens }: { battle: Battle; tokens: Schemas['Tokens'] }): void {
  holdTokens(battle.id, {
    [GM]: tokens.gm,
    [SPECTATOR]: tokens.spectator,
    ...Object.fromEntries(tokens.armies.map(({ army, token }) => [armySeat(army), token])),
  });
  keepBattle(battle);
  const players = battle.armies.filter(({ doctrine }) => doctrine === null);
  location.assign(links.battle(battle.id, GM, players.length > 1 ? 'invite' : 'table'));
}

export function SetupPage({ name, setup: game }: Game): JSX.Element {
  const client = useClient();
  const draft = useStored(game.draft);
  const redraft = (setup: Setup): void => {
    game.draft.set(setup);
  };
  const bind = binder({ value: draft, onChange: redraft });
  const setup = { armies: game.muster(draft.armies), houseRules: draft.houseRules };

  const creation = useAction();
  const begin = (): void => {
    creation.run(() => game.create(client, { ...setup, name: draft.name }).then(takeCommand));
  };
  const forecast = useAnswer(
    { ...setup, ...forecastTerms(draft.armies) },
    async (...asked) => ({ forecast: await game.forecast(...asked), armies: setup.armies }),
    TYPING_REST_MS,
  );
  const keyRefused = [creation, forecast].some(({ error }) => failedWith(error, 'unauthenticated'));

  const starts = [
    ...game.examples.map((example) => [example.name, example] as const),
    ['A blank field', { armies: [game.recruit, game.recruit] }] as const,
  ];

  return (
    <div class="stack">
      <Title>{`Set up an ${name} battle`}</Title>
      {keyRefused && <KeyGate />}
      <Form label="Battle" class="spread" onSubmit={begin}>
        <div class="stack">
          <div class="sheet stack">
            <TextField label="Name of the battle" {...bind('name')} />
            <div class="examples" role="group" aria-label="Examples">
              Or start from
              {starts.map(([name, start]) => (
                <button
                  type="button"
                  class="link"
                  onClick={() => {
                    redraft({ ...start, armies: [...start.armies] });
                  }}
                >
                  {name}
                </button>
              ))}
            </div>
          </div>
          <ArmyList game={game} {...bind('armies')} />
          <HouseRules rules={game.houseRules} {...bind('houseRules')} />
        </div>
        <section class="sheet stack omens" aria-label="Forecast">
          <h2>Forecast</h2>
          <Answered answer={forecast}>{(answer) => <Forecast {...answer} />}</Answered>
          <Failure
            error={
              failedWith(creation.error, 'unauthenticated')
                ? 'Give the host’s key first, at the top of this page.'
                : creation.error
            }
          />
          <button class="primary" aria-busy={creation.busy}>
            Begin the battle
          </button>
        </section>
      </Form>
    </div>
  );
}
