import { shape, type Shape } from '../../engine/input/shapes.js';
import { phaseOf } from '../../rules/battle/round.js';
import { type Play, resume } from '../../rules/battle/play.js';
import { restored } from '../../rules/battle/start.js';
import type { Moment } from '../../rules/battle/state.js';
import type { PublicBattle, StoredBattle } from '../../engine/battle.js';
import { type BattleView, viewOf } from '../../engine/view.js';
import type { GameDefinition } from '../../engine/game.js';

/** The games that this service referees. */
export class Games {
  constructor(
    private readonly games: readonly GameDefinition[],
    private readonly keepMs: number | null,
  ) {}

  of({ ruleset }: { readonly ruleset: string }): GameDefinition {
    const game = this.games.find((candidate) => candidate.ruleset.name === ruleset);
    if (!game) throw new Error(`This service has no game called ${ruleset}`);
    return game;
  }

  resume({ record, secrets }: StoredBattle): Play {
    return resume(this.restored(record).state, secrets, record.version);
  }

  /** A battle as any release stored it, with all of today's fields. */
  restored(battle: PublicBattle): PublicBattle {
    return { ...battle, state: restored(this.of(battle).ruleset, battle.state) };
  }

  viewOf(battle: PublicBattle): BattleView {
    return viewOf(this.of(battle).ruleset, this.restored(battle), this.keepMs);
  }
}

export function orderShapeOf({ ruleset, orders }: GameDefinition, moment: Moment): Shape {
  const order = orders[phaseOf(ruleset, moment).name];
  if (!order) throw new Error(`${ruleset.title} has no order for its ${moment.phase} phase`);
  return shape(order);
}
