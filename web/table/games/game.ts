import type { ComponentType } from 'preact';
import type { Awaiting, Battle, BattleEvent } from 'warcouncil/client';
import type { DeedCheck, GameDeeds } from '../party/game-deeds.js';
import type { GamePlans } from '../plans/game-plans.js';
import type { Army } from '../service/shapes.js';

export type RollEvent = Extract<BattleEvent, { roll: unknown }>;

export interface Asked {
  readonly army: Army;
  readonly bounds: Omit<Awaiting, 'army' | 'href'>;
  /** Where the half-given order is kept. */
  readonly draftName: string;
}

export interface ArmyProps<Fought extends Battle> {
  readonly battle: Fought;
  readonly army: Fought['armies'][number];
}

export interface OrderProps<Fought extends Battle> extends ArmyProps<Fought> {
  readonly asked: Asked;
}

export interface DiceProps {
  readonly event: RollEvent;
  /** There is room to set out the sum behind the roll. */
  readonly itemised?: boolean;
}

interface Phase<Fought extends Battle> {
  /** What an awaited army has to do, to follow "to". */
  readonly task: string;
  readonly then: string;
  readonly Form: ComponentType<OrderProps<Fought>>;
}

/** All that the table knows of one game. */
export interface Game<Fought extends Battle = Battle, Check extends DeedCheck = DeedCheck> {
  readonly ruleset: Fought['ruleset'];
  readonly name: string;
  readonly blurb: string;
  /** By name, in the order of a round. */
  readonly phases: Readonly<Record<string, Phase<Fought>>>;
  readonly deeds: GameDeeds<Fought, Check>;
  readonly plans: GamePlans<Fought>;
  /** The one figure to know of an army besides its men, in two or three words. */
  readonly gistOf: (battle: Fought, army: Fought['armies'][number]) => string;
  /** What an army did, in a few words, if the event is one of this game's moves. */
  readonly tellMove: (battle: Fought, event: BattleEvent) => string | null;
  /** An order for the battle's phase, in clauses. Whatever is not text is left out. */
  readonly clausesOf: (battle: Fought, order: object) => unknown[];
  /** What a banner says of its army. */
  readonly Ledger: ComponentType<ArmyProps<Fought>>;
  readonly Dice: ComponentType<DiceProps>;
}
