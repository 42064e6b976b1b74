import { RANGES } from '../../../../src/rules/exalted/ranges.js';
import type { HouseRule } from '../../setup/game-setup.js';

export const PRESETS = {
  pitched: 'Numbers count, and an army routs at its breaking point. Every Virtue has its use.',
  as_written:
    'A race for the objectives. An army of thousands is all but never destroyed, whatever it faces.',
};

export const HOUSE_RULES: readonly HouseRule[] = [
  {
    name: 'breakingPoint',
    question: 'What percent of its men lost routs an army?',
    ...RANGES.breakingPoint,
  },
  {
    name: 'leastLoss',
    question: 'What is the least that a Casualty roll costs?',
    answers: [
      ['tens', 'Ten men for each point'],
      ['one', 'One man'],
    ],
  },
  {
    name: 'explode',
    question: 'Which tens explode in a Casualty roll?',
    answers: [
      ['after_discards', 'Only the one that is kept'],
      ['before_discards', 'All, before discarding'],
    ],
  },
  {
    name: 'percentOf',
    question: 'Casualties are a percentage of what?',
    answers: [
      ['current', 'The men who are left'],
      ['starting', 'The men at the start'],
      ['average', 'The average of both armies'],
    ],
  },
  {
    name: 'overcome',
    question: 'When is an objective achieved?',
    answers: [
      ['meet', 'On reaching the difficulty'],
      ['exceed', 'On passing it'],
    ],
  },
  {
    name: 'objectiveBotch',
    question: 'What does a botched Objective roll cost?',
    answers: [
      ['no_progress', 'Only the round'],
      ['lose_progress', 'All progress so far'],
    ],
  },
  {
    name: 'objectiveEndsBattle',
    question: 'Does an achieved objective end the battle?',
    answers: [
      [true, 'Yes, it wins'],
      [false, 'No, the fight goes on'],
    ],
  },
  {
    name: 'sizeBonus',
    question: 'Does the larger army roll more tactics dice?',
    answers: [
      ['none', 'No'],
      ['die_per_doubling', 'One more for each doubling'],
    ],
  },
];
