export { openQuestCommander as commander } from './doctrine/commander.js';
export { openQuest as ruleset } from './ruleset.js';
