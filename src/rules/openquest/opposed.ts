import { type Check, GRADES, succeeded, tellCheckRoll } from './check.js';
import type { OpenQuestHouseRules } from './house-rules.js';

export type Winner = 0 | 1 | null;

export function isMaster({ skill, target }: Pick<Check, 'skill' | 'target'>): boolean {
  return skill > 100 && target > 100;
}

function winnerBy(firstLead: number): Winner {
  return firstLead === 0 ? null : firstLead > 0 ? 0 : 1;
}

/** Which of two checks wins, if either does. */
export function oppose(
  first: Check,
  second: Check,
  { bothFail }: Pick<OpenQuestHouseRules, 'bothFail'>,
): Winner {
  if (bothFail === 'indecisive' && !succeeded(first) && !succeeded(second)) return null;
  if (first.grade !== second.grade) {
    return winnerBy(GRADES.indexOf(second.grade) - GRADES.indexOf(first.grade));
  }
  switch (first.grade) {
    case 'critical':
      return winnerBy(first.roll - second.roll);
    case 'success':
      return winnerBy(
        Number(isMaster(first)) - Number(isMaster(second)) || first.roll - second.roll,
      );
    case 'failure':
      return winnerBy(second.roll - first.roll);
    case 'fumble':
      return null;
  }
}

/** Why one check beat another of the same grade, which is where players ask. */
export function tellTieBreak(winner: Check, loser: Check): string {
  if (winner.grade !== loser.grade) return '';
  if (winner.grade === 'success' && isMaster(winner) && !isMaster(loser)) return ' as a Master';
  return succeeded(winner) ? ' on the higher roll' : ' on the lower roll';
}

export function tellOpposed(first: Check, second: Check, winner: Winner): string {
  const verdict =
    winner === null
      ? 'Neither wins'
      : winner === 0
        ? `The first wins${tellTieBreak(first, second)}`
        : `The second wins${tellTieBreak(second, first)}`;
  return `The first rolled ${tellCheckRoll(first)}. The second rolled ${tellCheckRoll(second)}. ${verdict}.`;
}
