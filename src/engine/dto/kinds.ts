import { BONUSES, CONDITIONS, DEED_PURPOSES, STAKES } from '../../rules/battle/party/party.js';
import { PRESETS } from '../../rules/battle/presets.js';
import { ARMY_STATUSES } from '../../rules/battle/state.js';
import { DICE_MODES } from '../../rules/dice/dice.js';
import { MAX_STRENGTH } from '../../rules/limits.js';
import { BATTLE_STATUSES } from '../battle.js';
import { choice, gamesChoice, type Kind, lowerCased, NAME, STRING, whole } from '../input/kinds.js';
import { union } from '../input/shapes.js';
import { MAX_INT } from '../limits.js';
import { MAX_PAGE_SIZE } from '../paging.js';
import { ROLES } from '../seats.js';

export const BATTLE_ID: Kind = { ...STRING, type: 'ID' };
export const ROUND = whole(1, MAX_INT);
export const SEQ = whole(0, MAX_INT);
export const PAGE_SIZE = whole(1, MAX_PAGE_SIZE);
export const STRENGTH = whole(1, MAX_STRENGTH);

/** A phase in a request: any text, as it was released, and in any case. The battle's game judges it. */
export const PHASE: Kind = { ...NAME, read: lowerCased };

/** A phase in a result. GraphQL was released with it as text, and an enum there is in capitals. */
export const KNOWN_PHASE: Kind = {
  ...gamesChoice('Phase', 'A step of a round.', ({ orders }) => Object.keys(orders)),
  type: 'String',
};

export const ROLE = choice('Role', 'What a token may do.', ROLES);
export const PRESET = choice('Preset', 'The house rules to start from.', PRESETS);
export const DICE_MODE = choice('DiceMode', 'Who rolls: the server, or the table.', DICE_MODES);
export const ARMY_STATUS = choice('ArmyStatus', 'Whether an army still fights.', ARMY_STATUSES);
export const BATTLE_STATUS = choice('BattleStatus', 'Whether a battle is over.', BATTLE_STATUSES);

/** One enum for all games, so that a GraphQL query can ask any army for its doctrine. */
export const DOCTRINE = gamesChoice(
  'Doctrine',
  'How the service plays an army. Each game takes some.',
  ({ strategist }) => strategist.doctrines,
);

export const ORDER = union(
  'Order',
  "One phase's order, with its defaults filled in.",
  ({ orders }) => Object.values(orders),
  ({ examples }) => examples.orders,
);
export const ARMY_PATCH = union('ArmyPatch', 'Changes to an army of any game.', ({ patch }) => [
  patch,
]);
export const BONUSES_KIND = choice(
  'Bonuses',
  "Whether players' bonuses wait for a ruling.",
  BONUSES,
);
export const STAKES_KIND = choice('Stakes', 'Whether heroes can be hurt.', STAKES);
export const CONDITION = choice('Condition', 'How a hero fares.', CONDITIONS);
export const DEED_PURPOSE = choice('DeedPurpose', 'Which roll spends a deed.', DEED_PURPOSES);
export const DEED_CHECK = union(
  'DeedCheck',
  "What a risky deed takes, in its game's terms.",
  ({ deeds }) => [deeds.check],
);
export const DEED_ROLL = union('DeedRoll', "A risky deed's roll.", ({ deeds }) => [deeds.roll]);
export const DEED_PROPOSAL = union('DeedProposal', 'A deed in any game.', ({ deeds }) => [
  deeds.proposal,
]);
export const DEED_RULING = union('DeedRuling', 'A ruling on a deed in any game.', ({ deeds }) => [
  deeds.ruling,
]);
export const RECRUIT = union('Recruit', 'An army that joins a battle.', ({ recruit }) =>
  recruit ? [recruit] : [],
);
export const SETUP = union('Setup', 'The setup of a battle in any game.', ({ setup }) => [setup]);
export const SEQUEL = union('Sequel', 'The setup of the next battle.', ({ sequel }) => [sequel]);
export const PLAN = union('Plan', 'Orders given ahead, in any game.', ({ plan }) => [plan]);
