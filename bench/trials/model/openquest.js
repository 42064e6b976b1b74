import { total } from '../helpers.js';
import { rollsAtTable } from './dice.js';
import { worthTo } from './party.js';

const [FUMBLE, FAILURE, SUCCESS, CRITICAL] = [0, 1, 2, 3];

const enemiesOf = (state, army) =>
  state.armies
    .filter(({ status, side }) => status === 'fighting' && side !== army.side)
    .map(({ key }) => key);

function gradeOf(roll, target) {
  if (roll === 100) return FUMBLE;
  if (roll > target) return FAILURE;
  return roll <= Math.round(target / 10) ? CRITICAL : SUCCESS;
}

/** No commander in the trial is a Master. */
function beats(check, other, { bothFail }) {
  if (check.grade < SUCCESS && other.grade < SUCCESS && bothFail === 'indecisive') return false;
  if (check.grade !== other.grade) return check.grade > other.grade;
  if (check.grade === FUMBLE) return false;
  return check.grade === FAILURE ? check.roll < other.roll : check.roll > other.roll;
}

function lose(army, men) {
  const lost = Math.min(army.strength, men);
  army.strength -= lost;
  army.dead += Math.ceil(lost / 2);
  army.injured += Math.floor(lost / 2);
  if (army.strength === 0) army.status = 'destroyed';
}

const mayRoll = (army, { reroll, faces }) =>
  !reroll || (!faces && !rollsAtTable(army) && army.commander.heroPoints > 0);

const throws = (state, army, { reroll }, die) => (reroll ? [die(100), die(100)] : [die(100)]);

/** The roll that stands. A second one costs a hero point. */
function standingRoll({ army, result: [first, spare] }, target) {
  if (!spare || gradeOf(first, target) >= SUCCESS) return first;
  army.commander.heroPoints--;
  return spare;
}

function checkOf(state, move, moves) {
  const { army, order } = move;
  const target = moves.find((other) => other.army.key === order.target).army;
  const allies = moves.filter(
    (other) => other.army.side === army.side && other.order.target === order.target,
  );
  const outnumbers = total(allies, (ally) => ally.army.strength) >= 2 * target.strength;
  const advantages =
    Number(army.training > target.training) + Number(outnumbers) + order.heroics.length;
  const chance =
    army.commander.tactics +
    worthTo(state, army) +
    25 * advantages -
    (target.fortifications ? 50 : 0);
  const roll = standingRoll(move, chance);
  const grade = gradeOf(roll, chance);
  const inflicts = { [CRITICAL]: army.strength, [SUCCESS]: Math.ceil(army.strength / 2) }[grade];
  return { army, target, roll, grade, inflicts: inflicts ?? 0 };
}

const attack = {
  spends: 'battle',
  offer: (state, army) => ({ diceToRoll: 1, targets: enemiesOf(state, army) }),
  claims: ({ heroics }) => heroics?.length > 0,
  isLegal: (state, army, order) =>
    enemiesOf(state, army).includes(order.target) && mayRoll(army, order),
  roll: throws,
  inLog: (eventOf) => ({ target: eventOf('attack_rolled').target }),

  defaults(state, army) {
    const enemies = enemiesOf(state, army);
    return {
      target: enemies.length === 1 ? enemies[0] : null,
      heroics: [],
      reroll: false,
      faces: null,
    };
  },

  resolve(state, moves) {
    const checks = moves.map((move) => checkOf(state, move, moves));
    state.beaten = [];
    for (const check of checks) {
      const { army, target } = check;
      const foes = checks.filter((other) => other.target === army || other.army === target);
      if (foes.some((foe) => beats(foe, check, state.houseRules))) state.beaten.push(army.key);

      lose(
        army,
        total(foes, (foe) => (foe.target === army ? foe.inflicts : 0)),
      );
    }
  },
};

function statusAfter({ canRetreat }, grade, fightOn, { cornered }) {
  if (canRetreat && grade < SUCCESS) return 'routed';
  if (canRetreat) return grade === CRITICAL && fightOn ? 'fighting' : 'retreated';
  return fightOn && (grade >= SUCCESS || cornered === 'fights_on') ? 'fighting' : 'surrendered';
}

const morale = {
  spends: 'morale',
  takesPart: (state, army) => state.beaten.includes(army.key),
  offer: () => ({ diceToRoll: 1 }),
  claims: ({ modifier }) => Boolean(modifier),
  isLegal: (state, army, order) => army.commander[order.skill] !== null && mayRoll(army, order),
  roll: throws,
  // An army that left would have left just the same had it not wished to fight on.
  inLog: (eventOf) => ({ fightOn: !eventOf('army_left') }),

  defaults(state, { commander: { influence, performance } }) {
    const skill = influence === null || performance > influence ? 'performance' : 'influence';
    return { skill, modifier: 0, fightOn: true, reroll: false, faces: null };
  },

  resolve(state, moves) {
    for (const move of moves) {
      const { army, order } = move;
      const target = army.commander[order.skill] + order.modifier + worthTo(state, army, 'morale');
      const grade = gradeOf(standingRoll(move, target), target);
      const lost = grade < SUCCESS ? Math.round(army.strength / 10) : 0;
      army.strength -= lost;
      army.lostInRout += lost;
      army.status = statusAfter(army, grade, order.fightOn, state.houseRules);
    }
  },
};

export const openquest = {
  phases: { attack, morale },
  armyDefaults: { training: 0, fortifications: false, canRetreat: true },
  muster: ({ commander }) => ({
    dead: 0,
    injured: 0,
    lostInRout: 0,
    commander: { name: null, performance: null, heroPoints: 0, ...commander },
  }),
  lose,
  deedWorth: 25,
  deedLuck: ({ skill }, die) => [-1, 0, 1, 1][gradeOf(die(100), skill)],
  isPlayable: ({ commander }) => commander.influence !== null || commander.performance !== null,
};
