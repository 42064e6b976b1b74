import { menLostTo } from '../../../dist/rules/exalted/casualty.js';
import { ranksOf, statusAfterCasualties } from '../../../dist/rules/exalted/casualty-phase.js';
import { resultChances } from '../../../dist/rules/exalted/odds/casualty.js';
import { blend, capped, MOST_SUCCESSES, OPENING, STRENGTHS, total, upTo } from './grid.js';

const { houseRules } = OPENING;
const MOST_RESULT = 50;
const AMOUNTS = upTo(MOST_SUCCESSES);

/** The chances of each result, for every Casualty roll that the battle can call for. */
const ROLLS = AMOUNTS.flatMap((red) =>
  AMOUNTS.flatMap((black) =>
    AMOUNTS.map((subtract) =>
      capped(resultChances({ red, black, subtract }, houseRules), MOST_RESULT),
    ),
  ),
);

export const rollIndex = (red, { black, subtract }) =>
  (red * AMOUNTS.length + black) * AMOUNTS.length + subtract;

const fightsOn = (army, enemy) =>
  Number(statusAfterCasualties(army, enemy, houseRules) === 'fighting');

/** The chance that a roll leaves an army unbroken, at each of the grid's strengths. */
function landing(chances, byResult) {
  const byStrength = STRENGTHS.map(() => 0);
  byResult.forEach(({ strength, breaksAt }, result) => {
    if (strength <= breaksAt) return;
    for (const [at, share] of blend(STRENGTHS, strength)) byStrength[at] += share * chances[result];
  });
  return byStrength;
}

/**
 * What each pair of rolls does to two armies: `routs` is the chance that only the second leaves
 * the field less the chance that only the first does, and `landings` is where each is left if not.
 */
export function casualtiesOf(armies) {
  const [rebels, masters] = armies.map((army) =>
    upTo(MOST_RESULT).map((result) => ({
      ...army,
      strength: army.strength - menLostTo(result, ranksOf({ armies }, army), houseRules),
    })),
  );
  const verdicts = rebels.map((rebel) => {
    const byResult = masters.map((master) => fightsOn(rebel, master) - fightsOn(master, rebel));
    return ROLLS.map((chances) => total(chances, (chance, result) => chance * byResult[result]));
  });
  return {
    routs: ROLLS.map((chances) =>
      ROLLS.map((_, roll) => total(chances, (chance, result) => chance * verdicts[result][roll])),
    ),
    landings: [rebels, masters].map((left) => ROLLS.map((chances) => landing(chances, left))),
  };
}
