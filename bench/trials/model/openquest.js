import { total } from '../helpers.js';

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

function checkOf({ army, order, result: roll }, moves) {
  const target = moves.find((move) => move.army.key === order.target).army;
  const allies = moves.filter(
    (move) => move.army.side === army.side && move.order.target === order.target,
  );
  const outnumbers = total(allies, (ally) => ally.army.strength) >= 2 * target.strength;
  const advantages =
    Number(army.training > target.training) + Number(outnumbers) + order.heroics.length;
  const chance = army.commander.tactics + 25 * advantages - (target.fortifications ? 50 : 0);
  const grade = gradeOf(roll, chance);
  const inflicts = { [CRITICAL]: army.strength, [SUCCESS]: Math.ceil(army.strength / 2) }[grade];
  return { army, target, roll, grade, inflicts: inflicts ?? 0 };
}

const attack = {
  offer: (state, army) => ({ diceToRoll: 1, targets: enemiesOf(state, army) }),
  isLegal: (state, army, { target }) => enemiesOf(state, army).includes(target),
  roll: (state, army, order, die) => die(100),
  inLog: (eventOf) => ({ target: eventOf('attack_rolled').target }),

  defaults(state, army) {
    const enemies = enemiesOf(state, army);
    return { target: enemies.length === 1 ? enemies[0] : null, heroics: [], faces: null };
  },

  resolve(state, moves) {
    const checks = moves.map((move) => checkOf(move, moves));
    state.beaten = [];
    for (const check of checks) {
      const { army, target } = check;
      const foes = checks.filter((other) => other.target === army || other.army === target);
      if (foes.some((foe) => beats(foe, check, state.houseRules))) state.beaten.push(army.key);

      const inflicted = total(foes, (foe) => (foe.target === army ? foe.inflicts : 0));
      const lost = Math.min(army.strength, inflicted);
      army.strength -= lost;
      army.dead += Math.ceil(lost / 2);
      army.injured += Math.floor(lost / 2);
      if (army.strength === 0) army.status = 'destroyed';
    }
  },
};

function statusAfter({ canRetreat }, grade, fightOn, { cornered }) {
  if (canRetreat && grade < SUCCESS) return 'routed';
  if (canRetreat) return grade === CRITICAL && fightOn ? 'fighting' : 'retreated';
  return fightOn && (grade >= SUCCESS || cornered === 'fights_on') ? 'fighting' : 'surrendered';
}

const morale = {
  takesPart: (state, army) => state.beaten.includes(army.key),
  offer: () => ({ diceToRoll: 1 }),
  isLegal: (state, { commander }, { skill }) => commander[skill] !== null,
  roll: (state, { commander }, order, die) =>
    gradeOf(die(100), commander[order.skill] + order.modifier),
  // An army that left would have left just the same had it not wished to fight on.
  inLog: (eventOf) => ({ fightOn: !eventOf('army_left') }),

  defaults(state, { commander: { influence, performance } }) {
    const skill = influence === null || performance > influence ? 'performance' : 'influence';
    return { skill, modifier: 0, fightOn: true, faces: null };
  },

  resolve(state, moves) {
    for (const { army, order, result: grade } of moves) {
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
    commander: { name: null, performance: null, ...commander },
  }),
  isPlayable: ({ commander }) => commander.influence !== null || commander.performance !== null,
};
