import type { HouseRule } from '../../setup/game-setup.js';

export const HOUSE_RULES: readonly HouseRule[] = [
  {
    name: 'criticals',
    question: 'Which rolls are criticals?',
    answers: [
      ['tenth', 'A tenth of the skill or less (1st and 2nd edition)'],
      ['doubles', 'Doubles (3rd edition)'],
    ],
  },
  {
    name: 'casualties',
    question: 'Who inflicts casualties?',
    answers: [
      ['each_success', 'Every army that succeeds'],
      ['winner_only', 'Only the winner'],
    ],
  },
  {
    name: 'bothFail',
    question: 'What if both commanders fail?',
    answers: [
      ['lower_roll_wins', 'The lower roll wins'],
      ['indecisive', 'Nobody wins'],
    ],
  },
  {
    name: 'cornered',
    question: 'What does a broken army do with nowhere to run?',
    answers: [
      ['surrenders', 'It surrenders'],
      ['fights_on', 'It may fight on'],
    ],
  },
];
