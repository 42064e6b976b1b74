import { PRESET } from '../../../engine/dto/kinds.js';
import { Optional } from '../../../engine/input/fields.js';
import { FilledIn } from '../../../engine/input/derived.js';
import { BOOLEAN, choice } from '../../../engine/input/kinds.js';
import { Input, Output } from '../../../engine/input/shapes.js';
import {
  type ExaltedHouseRules,
  EXPLODE,
  LEAST_LOSS,
  OBJECTIVE_BOTCH,
  OVERCOME,
  PERCENT_OF,
  SIZE_BONUS,
} from '../../../rules/exalted/house-rules.js';
import { BREAKING_POINT } from './kinds.js';

@Input('Rulings on which Exalted tables differ.')
export class ExaltedHouseRulesInputDto implements Partial<ExaltedHouseRules> {
  @Optional(
    PRESET,
    "The default is `as_written`. Warcouncil's own `pitched` makes size count: it sets `breakingPoint` to 25, `percentOf` to `average` and `leastLoss` to `one`. A field given beside it wins.",
  )
  preset?: ExaltedHouseRules['preset'];

  @Optional(
    BREAKING_POINT,
    'An army that has lost this percent of its starting men routs after the Casualty rolls. The default is 100.',
  )
  breakingPoint?: number;

  @Optional(
    choice('Explode', 'When the tens of a Casualty roll explode.', EXPLODE),
    'By default only the kept die explodes. Under `before_discards` every ten does, and dice are sorted by their totals.',
  )
  explode?: ExaltedHouseRules['explode'];

  @Optional(
    choice('PercentOf', 'The strength that casualties are a percentage of.', PERCENT_OF),
    "Casualties are a percentage of the `current` strength by default, of the `starting` one, or of the `average` of both armies' present men.",
  )
  percentOf?: ExaltedHouseRules['percentOf'];

  @Optional(
    choice('LeastLoss', 'The fewest men that a Casualty result costs.', LEAST_LOSS),
    'By default a result costs at least that many `tens` of men. Under `one`, a result above 0 costs at least one man.',
  )
  leastLoss?: ExaltedHouseRules['leastLoss'];

  @Optional(
    choice('Overcome', 'What achieves an objective.', OVERCOME),
    'Progress must `meet` the difficulty by default, or `exceed` it.',
  )
  overcome?: ExaltedHouseRules['overcome'];

  @Optional(
    choice('ObjectiveBotch', 'What a botched Objective roll costs.', OBJECTIVE_BOTCH),
    'By default a botched Objective roll adds nothing. Under `lose_progress` it sets progress to zero.',
  )
  objectiveBotch?: ExaltedHouseRules['objectiveBotch'];

  @Optional(BOOLEAN, 'By default an achieved objective wins the battle. If false, play goes on.')
  objectiveEndsBattle?: boolean;

  @Optional(
    choice('SizeBonus', 'What a larger army gains.', SIZE_BONUS),
    "The default is `none`. Under `die_per_doubling` the larger army adds a tactics die for each doubling of the other's strength, ten at most.",
  )
  sizeBonus?: ExaltedHouseRules['sizeBonus'];
}

@Output("An Exalted battle's house rules, with the defaults filled in.")
export class ExaltedHouseRulesDto extends FilledIn(ExaltedHouseRulesInputDto) {}
