import { waitOf } from '../rules/battle/party/general.js';
import { roundsOf } from '../rules/battle/plans/give.js';
import { awaitedPeople, sealedOrderOf } from '../rules/battle/play.js';
import { hasPart, phaseOf } from '../rules/battle/round.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { restored } from '../rules/battle/start.js';
import { type Army, armyOf, type BattleState } from '../rules/battle/state.js';
import { tellSituation } from '../rules/battle/summary.js';
import { campaignIdOf, playOf, type PublicBattle, statusOf, type StoredBattle } from './battle.js';
import type { AwaitingDto, BattleDto } from './dto/battle.dto.js';
import type { BoundsDto, SeatDto } from './dto/seat.dto.js';
import { type Game, orderDtoOf } from './game.js';
import { typed } from './input/shapes.js';
import type { Seat } from './seats.js';

/** A battle as it is answered, with the rules' own types for its state. */
export type BattleView = Omit<BattleDto, keyof BattleState> & BattleState;

export const battlePath = (id: string): string => `/v1/battles/${id}`;

export function boundsOf(ruleset: Ruleset, state: BattleState, army: Army): BoundsDto {
  const bounds = phaseOf(ruleset, state).bounds(state, army);
  return { min: null, max: null, diceToRoll: null, targets: null, ...bounds };
}

/** The battle as every viewer sees it. */
export function viewOf(ruleset: Ruleset, record: PublicBattle, keepMs: number | null): BattleView {
  const { id, clock, updatedAt } = record;
  const state = restored(ruleset, record.state);
  const armies = awaitedPeople(ruleset, state, record.sealed);
  const { heroes, gameMaster } = waitOf(ruleset, state);

  const awaiting = (army: Army): AwaitingDto => ({
    army: army.key,
    href: `${battlePath(id)}/rounds/${state.round}/${state.phase}/${army.key}`,
    ...boundsOf(ruleset, state, army),
  });
  return {
    id,
    campaignId: campaignIdOf(record),
    ruleset: record.ruleset,
    name: record.name,
    externalRef: record.externalRef,
    status: statusOf(state),
    version: record.version,
    createdAt: record.createdAt,
    updatedAt,
    // A command that adds no event also keeps the battle, but must not show.
    expiresAt: keepMs === null ? null : new Date(Date.parse(updatedAt) + keepMs).toISOString(),
    houseRules: state.houseRules,
    round: state.round,
    phase: state.phase,
    awaiting: armies.map(awaiting),
    awaitingHeroes: heroes.map(({ hero, army }) => ({ hero: hero.key, army: army.key })),
    awaitsGameMaster: gameMaster !== null,
    turnLimit: clock?.turnLimit ?? null,
    deadline: clock?.deadline ?? null,
    armies: state.armies,
    bonuses: state.bonuses,
    stakes: state.stakes,
    deeds: state.deeds,
    outcome: state.outcome,
    fairness: { ...record.fairness, earlier: record.fairness.earlier ?? [] },
    summary: tellSituation(ruleset, state, armies),
  };
}

export function seatViewOf(game: Game, seat: Seat, battle: StoredBattle): SeatDto {
  const { ruleset } = game;
  const play = playOf(ruleset, battle);
  const { state } = play;
  const army = seat.army === null ? null : armyOf(state, seat.army);
  const sealedOrder = army && sealedOrderOf(ruleset, play, army);
  const plan = play.plans.find((each) => each.army === seat.army);
  return {
    role: seat.role,
    army: seat.army,
    hero: seat.hero,
    sealedOrder: sealedOrder && typed(sealedOrder, orderDtoOf(game, state)),
    bounds: army && hasPart(ruleset, state, army) ? boundsOf(ruleset, state, army) : null,
    plan: plan?.orders.length ? typed({ rounds: roundsOf(plan) }, game.plan) : null,
    planRefusal: sealedOrder ? null : (plan?.refusal ?? null),
  };
}
