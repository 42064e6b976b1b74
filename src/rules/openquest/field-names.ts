import type { FieldNames } from '../battle/changes.js';

export const FIELD_NAMES: FieldNames = {
  equipment: 'its equipment',
  training: 'its training',
  specialForces: 'its special forces',
  defensivePosition: 'a defensive position',
  fortifications: 'fortifications',
  canRetreat: 'a way of retreat',
  'commander.tactics': 'Military Tactics',
  'commander.influence': 'Influence',
  'commander.performance': 'Performance',
  'commander.heroPoints': 'hero points',
  'houseRules.breakingPoint': 'a beaten army checks morale once it has lost #%',
  'houseRules.casualtyPercent': 'a success inflicts #% in casualties',
  'houseRules.casualtyBase.attacker': "casualties go by the attacker's men",
  'houseRules.casualtyBase.smaller': "casualties go by the smaller army's men",
  'houseRules.criticals.doubles': 'doubles are criticals',
  'houseRules.casualties.winner_only': 'only the winner inflicts casualties',
  'houseRules.bothFail.indecisive': 'nobody wins where both commanders fail',
  'houseRules.cornered.fights_on': 'a broken army with nowhere to run may fight on',
};
