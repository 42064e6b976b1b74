import { commander, ruleset } from '../../rules/exalted/game.js';
import { builtModule, type ThreadedRules } from '../../workers/threaded-rules.js';

export const EXALTED_RULES: ThreadedRules = {
  ruleset,
  commander,
  rulesModule: builtModule('rules/exalted/game.js'),
};
