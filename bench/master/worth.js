// What size, skill and deeds are worth in a pitched battle.
import { note } from '../report.js';
import { EXALTED, foresee, OPENQUEST, PITCHED } from './battles.js';
import { duel, MEN, percent } from './pitched.js';

const RATIOS = [1, 1.25, 1.5, 2, 4];

/** Prints how often the first army wins as its enemy grows. */
function row(edge, game, setupAgainst, battles) {
  const wins = RATIOS.map((ratio) => {
    const { sides } = foresee(game, setupAgainst(ratio * MEN), battles, `${edge}/${ratio}`);
    return percent(sides[0].win).padStart(4);
  });
  note(`${game.ruleset.title}, ${edge}: wins at 1 to ${RATIOS.join(', ')}`, wins.join(' '));
}

/** No doctrine does deeds, so they are added to the first army's attacks. */
function withDeeds(count) {
  const heroics = Array(count).fill('A deed');
  function order(state, army, choose, effort) {
    const given = OPENQUEST.strategist.order(state, army, choose, effort);
    return state.phase === 'attack' && army.key === 'a' ? { ...given, heroics } : given;
  }
  return { ...OPENQUEST, strategist: { order } };
}

const clash = (tactics) => (strength) => ({
  armies: [
    { key: 'a', strength: MEN, commander: { tactics, influence: 60 } },
    { key: 'b', strength, commander: { tactics: 60, influence: 60 } },
  ],
  houseRules: PITCHED,
});

export function worth(battles) {
  for (const [edge, first] of [
    ['no edge', {}],
    ['a dot of Lore', { commander: { lore: 4 } }],
    ['a deed a round', { bonusDice: 2 }],
    ['three more dice', { bonusDice: 3 }],
  ]) {
    row(edge, EXALTED, (strength) => duel(MEN, first, { strength }), battles);
  }
  for (const [edge, tactics, deeds] of [
    ['no edge', 60, 0],
    ['tactics 70', 70, 0],
    ['a deed a round', 60, 1],
    ['two deeds a round', 60, 2],
  ]) {
    row(edge, withDeeds(deeds), clash(tactics), 4 * battles);
  }
  const { meanRounds } = foresee(OPENQUEST, clash(60)(MEN), 4 * battles, 'rounds');
  note('OpenQuest, equal armies: rounds', meanRounds.toFixed(1));
}
