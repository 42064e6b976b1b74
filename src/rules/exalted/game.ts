export { exaltedCommander as commander } from './commander.js';
export { exalted as ruleset } from './ruleset.js';
