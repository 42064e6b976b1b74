import { Injectable } from '@nestjs/common';
import { stringify } from 'safe-stable-stringify';
import { v7 as timeOrderedId } from 'uuid';
import { Metrics } from '../platform/metrics.js';
import { Problem } from '../engine/problem.js';
import type { RequestBudget } from '../platform/request-budget.js';
import { derivedSecret, newSecret } from '../engine/secrets.js';
import { readInput } from '../engine/input/read-input.js';
import { shape } from '../engine/input/shapes.js';
import { standAside } from '../platform/queues.js';
import { woundUp } from '../engine/clock.js';
import type { Play } from '../rules/battle/play.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { startBattle } from '../rules/battle/start.js';
import type { Setup } from '../rules/battle/state.js';
import { type TurnLimit, turnLimitOf, type TurnLimitSetup } from '../rules/battle/turn-limit.js';
import { commitmentTo } from '../rules/dice/seeded.js';
import { BattleStore } from '../storage/battle-store.js';
import type { Occasion } from '../engine/changes.js';
import type { Creation, PublicBattle } from '../engine/battle.js';
import { mintFrom, TokenIssue, type Tokens } from '../engine/tokens.js';
import { battleFull, passesCap } from '../engine/room.js';
import { Doctrines } from './doctrines.js';
import type { GameDefinition } from '../engine/game.js';
import { Games } from './games/games.js';
import type { BattleView } from '../engine/view.js';

export interface BattleSetup extends Setup {
  readonly name?: string;
  readonly seed?: string;
  readonly externalRef?: string;
  readonly turnLimit?: TurnLimitSetup;
  readonly creationKey?: string;
}

export interface CreatedBattle {
  readonly battle: BattleView;
  readonly tokens: Tokens;
}

/** Both are keyed, so that neither the key nor a chosen seed can be guessed from the store. */
function creationOf(
  { name }: Ruleset,
  setup: BattleSetup,
  owner: string | null,
): Creation | undefined {
  const { creationKey } = setup;
  if (creationKey === undefined) return undefined;
  return {
    keyHash: derivedSecret(creationKey, stringify(['key', owner])),
    setupHash: derivedSecret(creationKey, stringify(['setup', name, setup])),
  };
}

function issueFor({ creationKey }: BattleSetup, battleId: string): TokenIssue {
  return new TokenIssue(creationKey === undefined ? newSecret : mintFrom(creationKey, battleId));
}

function beginning(
  ruleset: Ruleset,
  setup: BattleSetup,
  { state, seed }: Play,
  turnLimit?: TurnLimit,
): Occasion {
  const now = new Date().toISOString();
  const record: PublicBattle = {
    id: timeOrderedId(),
    ruleset: ruleset.name,
    name: setup.name ?? null,
    externalRef: setup.externalRef ?? null,
    createdAt: now,
    updatedAt: now,
    version: 0,
    state,
    sealed: [],
    clock: turnLimit && woundUp(turnLimit),
    fairness: {
      commitment: commitmentTo(seed),
      seed: null,
      seedChosen: setup.seed !== undefined,
      rewinds: 0,
    },
  };
  const before = { record, secrets: { seed, sealed: [] }, revision: 0, logBytes: 0 };
  return { before, at: now, keyHash: null, firstCheckpoint: null };
}

/** Sets up battles of any game, each once for a creation key. */
@Injectable()
export class CreationService {
  constructor(
    private readonly games: Games,
    private readonly store: BattleStore,
    private readonly doctrines: Doctrines,
    private readonly metrics: Metrics,
  ) {}

  async create(
    game: GameDefinition,
    body: unknown,
    owner: string | null,
    budget: RequestBudget,
  ): Promise<CreatedBattle> {
    const { ruleset } = game;
    const setup = readInput(shape(game.setup), body) as BattleSetup;
    const creation = creationOf(ruleset, setup, owner);
    const earlier = creation && (await this.#createdBefore(creation, setup));
    if (earlier) return earlier;

    const turnLimit = setup.turnLimit && turnLimitOf(game.commander, setup.turnLimit, 'turnLimit.');
    const opening = startBattle(ruleset, setup, setup.seed ?? newSecret());
    const occasion = beginning(ruleset, setup, opening, turnLimit);
    const entry = await this.doctrines.playOn(game, opening, occasion, budget);
    if (passesCap(entry)) throw battleFull('Set up fewer armies, or rules that end it sooner.');
    const { record, logBytes } = entry.battle;
    const issue = issueFor(setup, record.id);
    const tokens = issue.forBattle(setup.armies);

    const stored = await budget.atStore(async () => {
      await standAside();
      return this.store.create(entry, owner, issue.stored, creation);
    });
    // Another request with this key got there first, and its battle is now the answer.
    if (!stored) return this.create(game, body, owner, budget);
    budget.visit.allowance.charge({ storedBytes: logBytes });
    this.metrics.battles.inc({ ruleset: ruleset.name });
    this.metrics.events.inc(entry.events.length);
    return { battle: this.games.viewOf(record), tokens };
  }

  async #createdBefore(creation: Creation, setup: BattleSetup): Promise<CreatedBattle | null> {
    const earlier = await this.store.createdBy(creation);
    if (!earlier) return null;
    if (earlier.setupHash !== creation.setupHash) {
      const detail =
        'This creationKey made a battle from another setup. Draw a new key for each battle.';
      throw new Problem('creation_key_reused', detail);
    }
    const { record } = earlier;
    return {
      battle: this.games.viewOf(record),
      tokens: issueFor(setup, record.id).forBattle(setup.armies),
    };
  }
}
