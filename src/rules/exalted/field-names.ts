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
};
