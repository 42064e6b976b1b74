import { RANGES } from '../../../../src/rules/openquest/ranges.js';
import type { HouseRule } from '../../setup/game-setup.js';

export const PRESETS = {
  pitched:
    'Several rounds, in which heroic deeds can turn the day. Morale holds until an army reaches its breaking point.',
  as_written:
    'Short and bloody. The first roll mostly decides it, and heroics seldom save the outnumbered.',
};

export const HOUSE_RULES: readonly HouseRule[] = [
  {
    name: 'breakingPoint',
    question: 'After what percent lost does a beaten army check morale?',
    ...RANGES.breakingPoint,
  },
  {
    name: 'casualtyPercent',
    question: 'What percent does a success inflict? A critical doubles it.',
    ...RANGES.casualtyPercent,
  },
  {
    name: 'casualtyBase',
    question: 'Casualties are a percentage of what?',
    answers: [
      ['attacker', 'The attacker’s men'],
      ['smaller', 'The smaller army’s men'],
    ],
  },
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
