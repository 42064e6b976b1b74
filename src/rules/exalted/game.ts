export { exaltedCommander as commander } from './doctrine/commander.js';
export { exalted as ruleset } from './ruleset.js';
