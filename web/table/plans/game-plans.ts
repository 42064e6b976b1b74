import type { ComponentType } from 'preact';
import type { Battle, Plan } from 'warcouncil/client';

export type PlannedRound = NonNullable<Plan['rounds']>[number];

export interface Ahead<Round = PlannedRound> {
  /** Where the half-made plan is kept. */
  readonly draftName: string;
  /** What the army has in hand for this round, the open phase included, and for the next. */
  readonly thisRound: Round;
  readonly nextRound: Round;
  /** The army has a plan already, which this one will replace. */
  readonly stands: boolean;
  readonly busy: boolean;
  readonly give: (rounds: Round[]) => void;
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
  /** The game's words for the fields that a dropped plan may blame. */
  readonly words: Readonly<Record<string, string>>;
}
