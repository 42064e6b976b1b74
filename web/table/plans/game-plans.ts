import type { ComponentType } from 'preact';
import type { Battle, Plan, Schemas } from 'warcouncil/client';
import type { Sealable, SealProps } from '../orders/seal-form.js';

export type PlannedRound = NonNullable<Plan['rounds']>[number];

export interface Ahead<Round = PlannedRound> {
  /** Where the half-made plan is kept. */
  readonly draftName: string;
  /** What the army has in hand for this round, the open phase included, and for the next. */
  readonly thisRound: Round;
  readonly nextRound: Round;
  /** The army has a plan already, which this one will replace. */
  readonly stands: boolean;
  /** Props for the form that seals these rounds. */
  readonly sealing: (rounds: Round[]) => Omit<SealProps, keyof Sealable>;
}

export interface PlanProps<Fought extends Battle, Round> {
  readonly battle: Fought;
  readonly army: Fought['armies'][number];
  readonly ahead: Ahead<Round>;
}

/** What the table knows of one game's plans. */
export interface GamePlans<Fought extends Battle> {
  /** Invites the army to plan, or is null when it has nothing to give ahead. */
  readonly offer: (battle: Fought, army: Fought['armies'][number]) => string | null;
  readonly Form: ComponentType<PlanProps<Fought, PlannedRound>>;
  /** Why the orders of one round cannot all be given, in a game where one limits the next. */
  readonly clashOf?: (army: Fought['armies'][number], round: PlannedRound) => string | false;
}

export const plannedFor = ({ plan }: Schemas['Seat'], round: number): PlannedRound | undefined =>
  plan?.rounds?.find((planned) => planned.round === round);
