import type { DeedRuling, Proposal } from '../../rules/battle/party/deeds.js';
import type { HeroPatch } from '../../rules/battle/party/heroes.js';
import type { Condition, DeedCheck } from '../../rules/battle/party/party.js';
import { MAX_NOTE_LENGTH } from '../../rules/limits.js';
import type { Dto } from '../input/dto.js';
import { Is, Nullable, Optional } from '../input/fields.js';
import { BOOLEAN, KEY, type Kind, NAME, STRING, text, TEXT } from '../input/kinds.js';
import { Input, Output, shape } from '../input/shapes.js';
import { BattleDto } from './battle.dto.js';
import { HeroInputDto } from './hero.dto.js';
import { CONDITION } from './kinds.js';

@Input('A hero who joins a battle that is on.')
export class NewHeroInputDto extends HeroInputDto {
  @Is(KEY, 'The key of the army that it serves in.', 'legion')
  army!: string;
}

@Input('Changes to a hero. Only the fields given change.')
export class HeroPatchDto implements HeroPatch {
  @Optional(NAME, 'Its name in summaries.')
  name?: string;

  @Optional(KEY, 'The key of the army that it moves to.')
  army?: string;

  @Optional(CONDITION, 'How it fares.')
  condition?: Condition;

  @Optional(TEXT, 'Why, for the log.')
  note?: string;
}

@Input('Who is ready.')
export class ReadyInputDto {
  @Optional(KEY, "The hero's key. A hero's own token needs none.")
  hero?: string;
}

@Output("A battle, and its new hero's token.")
export class AddedHeroDto {
  @Is(shape(BattleDto), 'The battle.')
  battle!: BattleDto;

  @Nullable(STRING, 'It is shown only this once. Null if the key has a token in the campaign.')
  token!: string | null;
}

@Input('Narration.')
export class NoteInputDto {
  @Is(text(MAX_NOTE_LENGTH), 'What to tell.', 'Rain sweeps the pass.')
  text!: string;
}

/** A base class for a game's deeds, given what a risky one takes there. */
export function ProposalOf(check: Dto): Dto<Proposal> {
  class DeedProposal implements Proposal {
    @Optional(KEY, "Whose deed it is. A hero's own token needs none.", 'jade')
    hero?: string;

    @Is(TEXT, 'What the hero does.', 'Cuts the rope bridge')
    text!: string;

    @Optional(shape(check), 'Makes it risky. It is rolled when the deed is first granted.')
    check?: DeedCheck;
  }
  return DeedProposal;
}

/** A base class for rulings on a game's deeds. */
export function RulingOf(check: Dto, worth: Kind): Dto<DeedRuling> {
  class Ruling implements DeedRuling {
    @Is(BOOLEAN, 'True grants the deed, and false refuses it.', true)
    granted!: boolean;

    @Optional(worth, "What it adds to the army's roll if it comes off. Else it keeps its worth.")
    worth?: number;

    @Optional(shape(check), 'Makes it risky, or replaces a check that has yet to be rolled.')
    check?: DeedCheck;
  }
  return Ruling;
}
