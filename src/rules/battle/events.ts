import { allOf, figure, men } from '../words.js';
import type { Change } from './changes.js';
import type { EventType } from './event-types.js';
import type { Posting } from './party/roster.js';
import {
  type Army,
  type ArmyStatus,
  type BattleState,
  type Moment,
  nameOfSide,
  type Outcome,
} from './state.js';

export type CommandingRole = 'army' | 'gm';

export interface GameEvent {
  readonly type: string;
  readonly army: string | null;
  /** In the past tense, where verbs agree with any name: "the Legion" or "Caesar's legions". */
  readonly summary: string;
}

export interface PlayedEvent extends GameEvent, Moment {}

/** An event of any game's battles. */
export interface CommonEvent extends GameEvent {
  readonly type: EventType;
}

export interface BattleStarted extends CommonEvent {
  readonly armies: readonly Pick<Army, 'key' | 'name' | 'side' | 'strength'>[];
}

export interface ArmyJoined extends CommonEvent, Pick<Army, 'name' | 'side' | 'strength'> {}

export interface OrderSealed extends CommonEvent {
  readonly by: CommandingRole;
}

/** How men were lost, in a game that tells the ways apart. */
export interface Losses {
  readonly dead: number | null;
  readonly injured: number | null;
  readonly lostInRout: number | null;
}

export interface CasualtiesTaken extends CommonEvent, Losses {
  readonly menLost: number;
  readonly strength: number;
}

/** A change between reveals, which may have given armies their sealed orders back. */
export interface Amendment extends CommonEvent {
  readonly unsealed: readonly string[];
}

export interface ArmyLeft extends Amendment {
  readonly status: ArmyStatus;
  readonly concededBy: CommandingRole | null;
}

export interface ArmyChanged extends Amendment {
  readonly changes: readonly Change[];
  readonly reinforcements: number | null;
  readonly losses: number | null;
  readonly strength: number;
  readonly note: string | null;
}

export interface Rewound extends CommonEvent {
  readonly undoesFrom: number;
  /** The ids of the deeds that it put back, whose own events therefore stand. */
  readonly deedsPutBack?: readonly number[];
}

export interface BattleFinished extends CommonEvent, Outcome {
  readonly note: string | null;
}

const UNTOLD: Losses = { dead: null, injured: null, lostInRout: null };

export const noted = (note: string | null): string => (note === null ? '' : ` Note: "${note}"`);

const tellLeft = (strength: number): string => (strength > 0 ? figure(strength) : 'none');

/** A side that has no name of its own goes by its armies'. */
function sideName(state: Pick<BattleState, 'armies'>, side: string): string {
  const names = state.armies.filter((army) => army.side === side).map((army) => army.name);
  const name = nameOfSide(state, side);
  return names.includes(name) ? allOf(names) : `${name} (${allOf(names)})`;
}

export function tellOutcome(
  state: BattleState,
  { winner, reason }: Outcome,
  when = `in round ${state.round}`,
): string {
  const victory = winner === null ? null : `Victory for ${sideName(state, winner)}`;
  switch (reason) {
    case 'objective':
      return victory
        ? `${victory} ${when}: the objective is achieved.`
        : `A draw ${when}: both armies achieved their objectives.`;
    case 'last_standing':
      return victory
        ? `${victory} ${when}: no enemy is left fighting.`
        : `A draw ${when}: no army is left fighting.`;
    case 'ruling':
      return `${victory ?? 'A draw'} ${when}, by the game master's ruling.`;
    case 'round_limit':
      return `A draw: the battle is still undecided after round ${state.round}.`;
  }
}

export function battleStarted({ armies }: BattleState): BattleStarted {
  const sides = new Map<string, string[]>();
  for (const { side, name, strength } of armies) {
    sides.set(side, [...(sides.get(side) ?? []), `${name} (${men(strength)})`]);
  }
  return {
    type: 'battle_started',
    army: null,
    summary: `The battle begins: ${[...sides.values()].map(allOf).join(' against ')}.`,
    armies: armies.map(({ key, name, side, strength }) => ({ key, name, side, strength })),
  };
}

export function armyJoined(state: BattleState, { key, name, side, strength }: Army): ArmyJoined {
  const cause = state.armies.find((army) => army.key === side)?.name ?? side;
  const summary = `${name} joined the battle with ${men(strength)}${side === key ? '' : `, for ${cause}`}.`;
  return { type: 'army_joined', army: key, summary, name, side, strength };
}

export function orderSealed(army: Army, phase: string, by: CommandingRole): OrderSealed {
  const summary =
    by === 'gm'
      ? `The game master sealed the ${phase} order for ${army.name}.`
      : `${army.name} sealed an order for the ${phase} phase.`;
  return { type: 'order_sealed', army: army.key, summary, by };
}

export function orderWithdrawn(army: Army, phase: string, by: CommandingRole): OrderSealed {
  const summary =
    by === 'gm'
      ? `The game master took back the ${phase} order of ${army.name}, unread.`
      : `${army.name} took back an order for the ${phase} phase.`;
  return { type: 'order_withdrawn', army: army.key, summary, by };
}

export function casualtiesTaken(
  army: Army,
  menLost: number,
  how = '',
  losses: Losses = UNTOLD,
): CasualtiesTaken {
  const { key, name, strength } = army;
  const summary = `${name} lost ${men(menLost)}${how}, leaving ${tellLeft(strength)}.`;
  return { type: 'casualties_taken', army: key, summary, menLost, strength, ...losses };
}

/** The departure of an army that has just stopped fighting, or nothing if it fights on. */
export function departure(
  army: Army,
  concededBy: CommandingRole | null = null,
  unsealed: readonly string[] = [],
): ArmyLeft[] {
  const { key, name, status, strength } = army;
  if (status === 'fighting') return [];
  const summary = {
    destroyed: `Nothing is left of ${name}: the army is destroyed.`,
    retreated: `${name} retreated in good order with ${men(strength)}.`,
    routed: `${name} fled the field with ${men(strength)}.`,
    surrendered: `${name} surrendered with ${men(strength)}.`,
    conceded: concededBy === 'gm' ? `The game master conceded for ${name}.` : `${name} conceded.`,
  }[status];
  return [{ type: 'army_left', army: key, summary, status, concededBy, unsealed }];
}

/** `edits` are whole sentences on what changed, but for the men gained or lost. */
export function armyChanged(
  { key, name, strength }: Army,
  edits: readonly string[],
  facts: Omit<ArmyChanged, keyof GameEvent | 'strength'>,
): ArmyChanged {
  const { reinforcements, losses, note } = facts;
  const sentences = [
    reinforcements && `${name} gained ${men(reinforcements)}, making ${figure(strength)}.`,
    losses &&
      `${name} lost ${men(losses)} by the game master's word, leaving ${tellLeft(strength)}.`,
    ...edits,
  ].filter(Boolean);
  const told = sentences.join(' ') || `The game master left ${name} unchanged.`;
  return { type: 'army_changed', army: key, summary: told + noted(note), strength, ...facts };
}

export function rewound(
  { round, phase }: Moment,
  undoesFrom: number,
  deedsPutBack: readonly number[],
  returned: readonly Posting[],
): Rewound {
  const returns = returned.map(({ hero, army }) => ` ${hero.name} went back to ${army.name}.`);
  const summary = `The game master rewound to the ${phase} phase of round ${round}, which is played again.${returns.join('')}`;
  return { type: 'rewound', army: null, summary, undoesFrom, deedsPutBack };
}

export function battleFinished(
  state: BattleState,
  outcome: Outcome,
  note: string | null = null,
): BattleFinished {
  const summary = tellOutcome(state, outcome) + noted(note);
  return { type: 'battle_finished', army: null, summary, ...outcome, note };
}
