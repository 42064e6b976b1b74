export { openQuestStrategist as strategist } from './doctrine/strategist.js';
export { openQuest as ruleset } from './ruleset.js';
