import { waitOf } from '../rules/battle/party/general.js';
import { awaitedPeople } from '../rules/battle/play.js';
import { phaseOf } from '../rules/battle/round.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { restored } from '../rules/battle/start.js';
import type { Army, BattleState } from '../rules/battle/state.js';
import { tellSituation } from '../rules/battle/summary.js';
import type { TurnLimit } from '../rules/battle/turn-limit.js';
import { type BattleStatus, campaignIdOf, type PublicBattle, statusOf } from './battle.js';

/** What an army may do in the open phase. */
export interface BoundsView {
  readonly min: number | null;
  readonly max: number | null;
  readonly diceToRoll: number | null;
  readonly targets: readonly string[] | null;
}

export interface Awaiting extends BoundsView {
  readonly army: string;
  readonly href: string;
}

export interface BattleView extends Omit<PublicBattle, 'state' | 'sealed' | 'clock'>, BattleState {
  readonly campaignId: string;
  readonly status: BattleStatus;
  readonly awaiting: readonly Awaiting[];
  readonly awaitingHeroes: readonly { readonly hero: string; readonly army: string }[];
  readonly awaitsGameMaster: boolean;
  readonly turnLimit: TurnLimit | null;
  readonly deadline: string | null;
  readonly expiresAt: string | null;
  readonly summary: string;
}

export const battlePath = (id: string): string => `/v1/battles/${id}`;

export function boundsOf(ruleset: Ruleset, state: BattleState, army: Army): BoundsView {
  const bounds = phaseOf(ruleset, state).bounds(state, army);
  return { min: null, max: null, diceToRoll: null, targets: null, ...bounds };
}

/** The battle as every viewer sees it. */
export function viewOf(ruleset: Ruleset, record: PublicBattle, keepMs: number | null): BattleView {
  const { id, clock, updatedAt } = record;
  const state = restored(ruleset, record.state);
  const armies = awaitedPeople(ruleset, state, record.sealed);
  const { heroes, gameMaster } = waitOf(ruleset, state);

  const awaiting = (army: Army): Awaiting => ({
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
