import type { FieldNames } from '../battle/changes.js';

export const FIELD_NAMES: FieldNames = {
  equipment: 'its equipment',
  training: 'its training',
  specialForces: 'its special forces',
  defensivePosition: 'its defensive position',
  fortifications: 'its fortifications',
  canRetreat: 'its way of retreat',
  'commander.tactics': 'Military Tactics',
  'commander.influence': 'Influence',
  'commander.performance': 'Performance',
  'commander.heroPoints': 'hero points',
};
