import type { GameRules } from '../rules/battle/strategist.js';
import { deploy } from '../rules/battle/start.js';
import type { Setup } from '../rules/battle/state.js';
import { turnLimitOf, type TurnLimitSetup } from '../rules/battle/turn-limit.js';
import { commitmentTo } from '../rules/dice/seeded.js';
import type { PublicBattle, StoredBattle } from './battle.js';
import { freshClock } from './clock.js';

export interface BattleSetup extends Setup {
  readonly name?: string;
  readonly seed?: string;
  readonly externalRef?: string;
  readonly turnLimit?: TurnLimitSetup;
  readonly creationKey?: string;
}

/** A battle that awaits its `start` command. It takes `seed` unless the setup brings its own. */
export function newBattle(
  { ruleset, strategist }: GameRules,
  setup: BattleSetup,
  fresh: {
    readonly id: string;
    readonly seed: string;
    readonly now: number;
    readonly campaignId?: string;
  },
): StoredBattle {
  const { seed = fresh.seed, turnLimit } = setup;
  const createdAt = new Date(fresh.now).toISOString();
  const record: PublicBattle = {
    id: fresh.id,
    campaignId: fresh.campaignId ?? fresh.id,
    ruleset: ruleset.name,
    name: setup.name ?? null,
    externalRef: setup.externalRef ?? null,
    createdAt,
    updatedAt: createdAt,
    version: 0,
    clock: turnLimit && freshClock(turnLimitOf(strategist, turnLimit, 'turnLimit.')),
    state: deploy(ruleset, setup),
    sealed: [],
    fairness: {
      commitment: commitmentTo(seed),
      seed: null,
      seedChosen: setup.seed !== undefined,
      rewinds: 0,
    },
  };
  return { record, secrets: { seed, sealed: [] }, revision: 0, logBytes: 0 };
}
