import type { JSX } from 'preact';
import type { Ruleset } from '../service/shapes.js';
import type { Bound } from '../ui/bind.js';
import { Choice, type Option } from '../ui/choices.js';

type Ruling = string | boolean;

interface HouseRule {
  readonly name: string;
  readonly question: string;
  /** The default comes first. */
  readonly answers: readonly [Option<Ruling>, Option<Ruling>];
}

export const HOUSE_RULES: Record<Ruleset, readonly HouseRule[]> = {
  exalted: [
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
  ],
  openquest: [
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
  ],
};

interface Props extends Bound<Record<string, Ruling> | undefined> {
  readonly ruleset: Ruleset;
}

export function HouseRules({ ruleset, value = {}, onChange }: Props): JSX.Element {
  const rules = HOUSE_RULES[ruleset];
  const changed = rules.filter(({ name, answers }) => value[name] === answers[1][0]).length;
  return (
    <details class="sheet">
      <summary>
        <h2>House rules</h2> <span class="hint">{changed || 'none'} in use</span>
      </summary>
      <div class="columns house-rules">
        {rules.map(({ name, question, answers }) => (
          <Choice
            label={question}
            options={answers}
            value={value[name] ?? answers[0][0]}
            onChange={(ruling) => {
              onChange({ ...value, [name]: ruling });
            }}
          />
        ))}
      </div>
    </details>
  );
}
