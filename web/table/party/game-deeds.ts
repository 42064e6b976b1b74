import type { ComponentType } from 'preact';
import type { Battle, Schemas } from 'warcouncil/client';
import type { Handful } from '../dice/faces.js';
import type { Ask } from '../service/use-answer.js';
import type { Bound } from '../ui/bind.js';

export type DeedCheck = NonNullable<Schemas['Deed']['check']>;

export interface DeedChances {
  readonly success: number;
  readonly botch: number;
}

/** What a deed's worth and check mean in one game. */
export interface GameDeeds<Fought extends Battle = Battle, Check extends DeedCheck = DeedCheck> {
  /** The phase whose roll spends an army's granted deeds. */
  readonly phase: string;
  /** Unless the game master says otherwise. */
  readonly worth: number;
  readonly worthField: { readonly label: string; readonly max: number };
  readonly tellWorth: (worth: number) => string;
  /** The game's word for a roll that turns a deed against its army. */
  readonly botch: string;
  readonly firstCheck: Check;
  readonly CheckFields: ComponentType<Bound<Check>>;
  readonly tellCheck: (check: Check) => string;
  readonly handfulOf: (check: Check) => Handful;
  readonly chancesOf: Ask<{ check: Check; houseRules: Fought['houseRules'] }, DeedChances>;
}
