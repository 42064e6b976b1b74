import type { JSX } from 'preact';
import type { CheckOdds, Client } from 'warcouncil/client';
import { type Grade, GRADES } from '../../../../src/rules/openquest/check.js';
import { Shares } from '../../odds/shares.js';
import { type Answer, useAnswer } from '../../service/use-answer.js';
import { capitalized } from '../../ui/words.js';

export function useCheckOdds(question: Parameters<Client['checkOdds']>[0]): Answer<CheckOdds> {
  return useAnswer(question, (client, ...asked) => client.checkOdds(...asked));
}

interface Props {
  readonly odds: CheckOdds;
  /** What each grade would lead to. */
  readonly stakeOf?: (grade: Grade) => string;
}

export function GradeChart({ odds, stakeOf }: Props): JSX.Element {
  return (
    <Shares
      shares={GRADES.map((grade) => ({
        label: capitalized(stakeOf ? `${grade}: ${stakeOf(grade)}` : grade),
        chance: odds[grade],
        look: `share-${grade}`,
      }))}
    />
  );
}
