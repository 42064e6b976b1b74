import type { JSX } from 'preact';
import { GAME_NAMES, type Ruleset } from '../service/shapes.js';
import { links } from '../shell/route.js';
import { Title } from '../shell/title.js';
import { BattlePlan } from './battle-plan.js';
import './home.css';
import { KeptList } from './kept-list.js';

function Game({ ruleset, children }: { ruleset: Ruleset; children: string }): JSX.Element {
  return (
    <section class="sheet game">
      <h2>{GAME_NAMES[ruleset]}</h2>
      <p>{children}</p>
      <a class="button primary" href={links.setup(ruleset)}>
        Set up an {GAME_NAMES[ruleset]} battle
      </a>
    </section>
  );
}

export function HomePage(): JSX.Element {
  return (
    <div class="stack">
      <div class="overture">
        <div class="stack">
          <Title>The war table</Title>
          <p>
            Muster the armies, hand each commander a link, and give your orders in secret. The table
            keeps the rules, knows the odds and writes the chronicle.
          </p>
        </div>
        <BattlePlan />
      </div>
      <KeptList />
      <div class="columns games">
        <Game ruleset="exalted">
          A duel of two tacticians. Roll a pool, then outguess the enemy as you spend it on Valor,
          Conviction, Compassion and Temperance.
        </Game>
        <Game ruleset="openquest">
          A few bloody rounds, for two armies or many. Stack your advantages, make one check, and
          hope that the ranks hold if it goes badly.
        </Game>
      </div>
    </div>
  );
}
