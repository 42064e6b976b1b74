export { openQuestCommander as commander } from './commander.js';
export { openQuest as ruleset } from './ruleset.js';
