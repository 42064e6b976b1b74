import type { HouseRule } from '../../setup/game-setup.js';

export const HOUSE_RULES: readonly HouseRule[] = [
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
