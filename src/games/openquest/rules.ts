import { commander, ruleset } from '../../rules/openquest/game.js';
import { builtModule, type ThreadedRules } from '../../workers/threaded-rules.js';

export const OPENQUEST_RULES: ThreadedRules = {
  ruleset,
  commander,
  rulesModule: builtModule('rules/openquest/game.js'),
};
