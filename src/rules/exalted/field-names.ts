import type { FieldNames } from '../battle/changes.js';
import { capitalized } from '../words.js';
import { VIRTUES } from './army.js';

export const FIELD_NAMES: FieldNames = {
  objective: 'its objective',
  objectiveDice: 'its Objective pool',
  progress: 'its progress',
  bonusDice: 'its bonus dice',
  'commander.intelligence': 'Intelligence',
  'commander.lore': 'Lore',
  'commander.willpower': 'Willpower',
  ...Object.fromEntries(
    VIRTUES.flatMap((virtue) => [
      [`commander.virtues.${virtue}`, capitalized(virtue)],
      [`commander.channels.${virtue}`, `${capitalized(virtue)} channels`],
    ]),
  ),
  'houseRules.breakingPoint': 'an army routs once it has lost #%',
  'houseRules.explode.before_discards': 'tens explode before the discards',
  'houseRules.percentOf.current': 'casualties go by the men who are left',
  'houseRules.percentOf.starting': 'casualties go by the men at the start',
  'houseRules.percentOf.average': 'casualties go by the average of both armies',
  'houseRules.leastLoss.tens': 'each point of casualties costs at least ten men',
  'houseRules.leastLoss.one': 'casualties may be as few as one man',
  'houseRules.overcome.exceed': 'an objective must pass its difficulty',
  'houseRules.objectiveBotch.lose_progress': 'a botched Objective roll loses all progress',
  'houseRules.objectiveEndsBattle.false': 'an achieved objective does not end the battle',
  'houseRules.sizeBonus.die_per_doubling': 'each doubling in numbers gives a tactics die',
};
