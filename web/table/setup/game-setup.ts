import type { ComponentType } from 'preact';
import type { Battle, Client, Schemas } from 'warcouncil/client';
import type { ArmyDraft } from '../armies/common-fields.js';
import type { Stored } from '../service/stored.js';
import type { Ask } from '../service/use-answer.js';
import type { Bound } from '../ui/bind.js';
import type { Option } from '../ui/choices.js';

export type Ruling = string | boolean;

export interface HouseRule {
  readonly name: string;
  readonly question: string;
  /** The default comes first. */
  readonly answers: readonly [Option<Ruling>, Option<Ruling>];
}

export interface Setup<Army extends ArmyDraft = ArmyDraft> {
  name?: string | null;
  armies: Army[];
  houseRules?: Record<string, Ruling>;
}

export interface Example<Army extends ArmyDraft> extends Setup<Army> {
  name: string;
}

/** What the setup page needs to know of one game. */
export interface GameSetup<Army extends ArmyDraft> {
  readonly draft: Stored<Setup<Army>>;
  readonly examples: readonly Example<Army>[];
  readonly houseRules: readonly HouseRule[];
  readonly maxArmies: number;
  readonly recruit: Army;
  readonly Fields: ComponentType<Bound<Army>>;
  /** Turns the armies as they were typed into those that the service is sent. */
  readonly muster: (armies: readonly Army[]) => Army[];
  readonly forecast: Ask<Omit<Setup<Army>, 'name'> & ForecastTerms, Schemas['Forecast']>;
  readonly create: (
    client: Client,
    setup: Setup<Army>,
  ) => Promise<{ battle: Battle; tokens: Schemas['Tokens'] }>;
}

export interface ForecastTerms {
  trials: number;
  seed: string;
}

/** Gives each army a key from its name, for readable addresses and exports. */
export function withKeys<Army extends ArmyDraft>(armies: readonly Army[]): Army[] {
  const slugs = armies.map(({ name }) => {
    const letters = (name ?? '')
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, '');
    return (
      letters
        .match(/[a-z0-9]+/g)
        ?.join('-')
        .slice(0, 36) ?? 'army'
    );
  });
  return armies.map((army, index) => {
    const slug = slugs[index] ?? '';
    return { ...army, key: slugs.indexOf(slug) === index ? slug : `${slug}_${index + 1}` };
  });
}
