import { PRESET } from '../../../engine/dto/kinds.js';
import { Optional } from '../../../engine/input/fields.js';
import { FilledIn } from '../../../engine/input/derived.js';
import { choice, wholeIn } from '../../../engine/input/kinds.js';
import { Input, Output } from '../../../engine/input/shapes.js';
import {
  BOTH_FAIL,
  CASUALTIES,
  CASUALTY_BASE,
  CORNERED,
  CRITICALS,
  type OpenQuestHouseRules,
} from '../../../rules/openquest/house-rules.js';
import { RANGES } from '../../../rules/openquest/ranges.js';
import { BREAKING_POINT } from './kinds.js';

@Input('Rulings on which OpenQuest tables differ.')
export class OpenQuestHouseRulesInputDto implements Partial<OpenQuestHouseRules> {
  @Optional(
    PRESET,
    "The default is `as_written`. Warcouncil's own `pitched` makes a battle last: it sets `breakingPoint` to 20, `casualtyPercent` to 10 and `casualtyBase` to `smaller`. A field given beside it wins.",
  )
  preset?: OpenQuestHouseRules['preset'];

  @Optional(
    BREAKING_POINT,
    'The loser of an engagement checks morale only once it has lost this percent of its starting men. The default is 0.',
  )
  breakingPoint?: number;

  @Optional(
    choice('Criticals', 'Which rolls are criticals and fumbles.', CRITICALS),
    'By default a critical is at most a `tenth` of the target. Under `doubles`, as in the 3rd edition, 11, 22 and so on are criticals or fumbles.',
  )
  criticals?: OpenQuestHouseRules['criticals'];

  @Optional(
    choice('Casualties', 'Who inflicts casualties.', CASUALTIES),
    'By default every successful check inflicts casualties. Under `winner_only` the army must also win its engagement.',
  )
  casualties?: OpenQuestHouseRules['casualties'];

  @Optional(
    wholeIn(RANGES.casualtyPercent),
    'A success inflicts this percent as casualties, and a critical twice as much, rounded up. The default is 50.',
  )
  casualtyPercent?: number;

  @Optional(
    choice('CasualtyBase', 'Whose men casualties are a percentage of.', CASUALTY_BASE),
    "Casualties are a percentage of the `attacker`'s men by default, or of the `smaller` of the attacker and its target.",
  )
  casualtyBase?: OpenQuestHouseRules['casualtyBase'];

  @Optional(
    choice('BothFail', 'Who wins when neither check succeeds.', BOTH_FAIL),
    'By default the lower of two failures wins. Under `indecisive` nobody wins unless a check succeeds.',
  )
  bothFail?: OpenQuestHouseRules['bothFail'];

  @Optional(
    choice('Cornered', 'What a rout does to an army that cannot retreat.', CORNERED),
    'By default an army that routs with nowhere to go surrenders. Under `fights_on` it takes the loss and may keep fighting.',
  )
  cornered?: OpenQuestHouseRules['cornered'];
}

@Output("An OpenQuest battle's house rules, with the defaults filled in.")
export class OpenQuestHouseRulesDto extends FilledIn(OpenQuestHouseRulesInputDto) {}
