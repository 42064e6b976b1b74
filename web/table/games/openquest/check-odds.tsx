import type { JSX } from 'preact';
import type { CheckOdds } from 'warcouncil/client';
import { type Grade, GRADES } from '../../../../src/rules/openquest/check.js';
import { Shares } from '../../odds/charts.js';
import { capitalized } from '../../ui/words.js';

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
