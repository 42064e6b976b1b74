import type { Dice, Draw } from '../dice/dice.js';
import type { Fault } from '../refusal.js';
import type { FieldNames } from './changes.js';
import type { GameEvent } from './events.js';
import type { DeedRules } from './party/party.js';
import type { ArmyOf, ArmySetup, BattleState, Moment, Setup } from './state.js';

/** Any order. One that leads to a roll has `faces`, which are null on server dice. */
export type Order = object & { readonly faces?: readonly number[] | null };

/** What an awaited army may do. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
  readonly diceToRoll?: number;
  readonly targets?: readonly string[];
}

/** One army's part in a phase, once revealed. */
export interface Move<
  State extends BattleState = BattleState,
  O extends Order = Order,
  Roll = unknown,
> {
  readonly army: ArmyOf<State>;
  readonly order: O;
  readonly roll: Roll;
}

/** One step of a round: orders are sealed, revealed together, rolled for and resolved. */
export interface Phase<
  State extends BattleState = BattleState,
  O extends Order = Order,
  Roll = unknown,
> {
  readonly name: string;
  /** Completes "Waiting for an army to …". */
  readonly task: string;
  /** Whether orders name other armies, so that a concession asks for them all again. */
  readonly aimed?: boolean;

  /** Those with a part in the phase. A phase with none is skipped. */
  armies(state: State): readonly ArmyOf<State>[];
  bounds(state: State, army: ArmyOf<State>): Bounds;
  /** What each field that an order leaves out stands for. */
  defaults(state: State, army: ArmyOf<State>): O;
  /** The order that is sealed for an army with nothing to decide, else null. */
  only?(state: State, army: ArmyOf<State>): O | null;
  /** What is against the rules in an order, if anything. */
  fault?(state: State, army: ArmyOf<State>, order: O): Fault | null;
  /** The field in which an order claims a bonus that the game master has not granted, if any. */
  claim?(order: Partial<O>): string | null;
  /** An army's dice never depend on another's order, so table faces can be checked on sealing. */
  roll(state: State, army: ArmyOf<State>, order: O, dice: Dice): Roll;
  resolve(state: State, moves: readonly Move<State, O, Roll>[]): State;
  /** What an army's move costs a forecast, in the units of `Effort`, if more than the usual. */
  work?(state: State, army: ArmyOf<State>): number;
  /** Kept apart from `resolve`, so that a forecast pays for no words. */
  report(before: State, moves: readonly Move<State, O, Roll>[], after: State): GameEvent[];
}

export interface Ruleset<State extends BattleState = BattleState, A extends ArmySetup = ArmySetup> {
  readonly name: string;
  readonly title: string;
  /** In the order of a round. */
  readonly phases: readonly Phase<State>[];
  readonly fieldNames: FieldNames;
  readonly deeds: DeedRules<State['houseRules']>;

  /** The opening of round 1. */
  start(setup: Setup<A, State['houseRules']>): State;
  /** Fills in each army's defaults, and keeps what it already has. */
  muster(armies: readonly A[], houseRules: State['houseRules']): ArmyOf<State>[];
  /** An army that has lost so many of its men by the game master's word. */
  afterLosses(army: ArmyOf<State>, men: number): ArmyOf<State>;
  /** What of its own game's an army takes to the next battle. It leaves its ground and aims. */
  veteran(army: ArmyOf<State>, recovered: number): Partial<A>;
  /** What makes an army unplayable, if anything, beyond what a field's own limits say. */
  armyFault?(army: ArmyOf<State>): Fault | null;
  /** What a forecast's reader should know of a setup, where its rules would surprise them. */
  caveat?(opening: State): string | null;
  /**
   * The state as a later phase opens. A new round clears what lasts for one round only. Each game
   * makes this copy itself, since V8 is slow at one spread that sees the states of several.
   */
  at(state: State, moment: Moment): State;
  /** The faces behind one of this game's roll events, or null for any other event. */
  drawOf(event: GameEvent): Draw | null;
}
