export { exaltedStrategist as strategist } from './doctrine/strategist.js';
export { exalted as ruleset } from './ruleset.js';
