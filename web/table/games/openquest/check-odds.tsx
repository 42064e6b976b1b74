import type { JSX } from 'preact';
import type { Check, CheckOdds, Client } from 'warcouncil/client';
import { Shares } from '../../odds/shares.js';
import { type Answer, useAnswer } from '../../service/use-answer.js';
import { capitalized } from '../../ui/words.js';

type Grade = Check['grade'];

const GRADES: readonly Grade[] = ['critical', 'success', 'failure', 'fumble'];

export function useCheckOdds(question: Parameters<Client['checkOdds']>[0]): Answer<CheckOdds> {
  return useAnswer(question, (client, ...asked) => client.checkOdds(...asked));
}

interface Props {
  readonly odds: CheckOdds;
  /** What each grade would lead to. */
  readonly stakes?: Readonly<Record<Grade, string>>;
}

export function GradeChart({ odds, stakes }: Props): JSX.Element {
  return (
    <Shares
      shares={GRADES.map((grade) => ({
        label: capitalized(stakes ? `${grade}: ${stakes[grade]}` : grade),
        chance: odds[grade],
        look: `share-${grade}`,
      }))}
    />
  );
}
