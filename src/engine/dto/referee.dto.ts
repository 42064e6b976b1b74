import type { ArmyPatch } from '../../rules/battle/patch.js';
import type { Moment } from '../../rules/battle/state.js';
import { PatchOf } from '../input/derived.js';
import type { Dto } from '../input/dto.js';
import { Is, Nullable, Optional, Resettable } from '../input/fields.js';
import { among, KEY, NAME, TEXT } from '../input/kinds.js';
import { Input } from '../input/shapes.js';
import type { Role } from '../seats.js';
import { ARMY_STATUS, PHASE, ROLE, ROUND, STRENGTH } from './kinds.js';

/** A base class with what a patch may change in an army of any game. */
export function ArmyPatchOf(setup: Dto): Dto<ArmyPatch & { note?: string }> {
  class Patch extends PatchOf(setup, ['key', 'side', 'heroes']) {
    @Resettable(STRENGTH, 'The men it began with. Null works them out from those it has now.')
    startingStrength?: number | null;

    @Optional(STRENGTH, 'Men gained. They also raise `startingStrength`.')
    reinforcements?: number;

    @Optional(STRENGTH, 'Men lost, from those that it has by then. Losses can destroy it.')
    losses?: number;

    @Optional(among(ARMY_STATUS, ['fighting']), 'Rallies an army that left the field with men.')
    status?: 'fighting';

    @Optional(TEXT, 'Why, for the log.', 'Reinforcements came up the river')
    note?: string;
  }
  return Patch as Dto<ArmyPatch>;
}

@Input("The game master's verdict on a battle.")
export class RulingInputDto {
  @Nullable(NAME, 'The winning side, or null for a draw.', 'legion')
  winner!: string | null;

  @Optional(TEXT, 'Why, for the log.')
  note?: string;
}

@Input('The phase whose opening to go back to.')
export class RewindInputDto implements Moment {
  @Is(ROUND, 'Its round.', 1)
  round!: number;

  @Is(PHASE, 'Its name.', 'tactics')
  phase!: string;
}

@Input('The seat whose token to replace.')
export class TokenInputDto {
  @Is(ROLE, 'Its role.', 'army')
  role!: Role;

  @Optional(KEY, "The army's key, with the role `army` and no other.", 'legion')
  army?: string;

  @Optional(KEY, "The hero's key, with the role `hero` and no other.")
  hero?: string;
}
