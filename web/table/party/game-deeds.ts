import type { ComponentType } from 'preact';
import type { Battle, Schemas } from 'warcouncil/client';
import type { DeedRules } from '../../../src/rules/battle/party/party.js';
import type { Range } from '../../../src/rules/limits.js';
import type { Handful } from '../dice/faces.js';
import type { Ask } from '../service/use-answer.js';
import type { Bound } from '../ui/bind.js';

export type DeedCheck = NonNullable<Schemas['Deed']['check']>;

interface DeedChances {
  readonly success: number;
  readonly botch: number;
}

/** What a deed's worth and check mean in one game. */
export interface GameDeeds<Fought extends Battle = Battle, Check extends DeedCheck = DeedCheck> {
  readonly rules: DeedRules;
  readonly worthField: Range & { readonly label: string };
  readonly tellWorth: (worth: number) => string;
  /** The game's word for a roll that turns a deed against its army. */
  readonly botch: string;
  readonly firstCheck: Check;
  readonly CheckFields: ComponentType<Bound<Check>>;
  readonly tellCheck: (check: Check) => string;
  readonly handfulOf: (check: Check) => Handful;
  readonly chancesOf: Ask<{ check: Check; houseRules: Fought['houseRules'] }, DeedChances>;
}
