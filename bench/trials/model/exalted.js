import { times, total } from '../helpers.js';
import { rollsAtTable } from './dice.js';
import { worthTo } from './party.js';

const VIRTUES = ['valor', 'conviction', 'compassion', 'temperance'];

const enemyOf = (state, army) => state.armies.find((other) => other.key !== army.key);

const successesOn = (face) => Number(face >= 7) + Number(face === 10);
const successesOf = (dice, die) =>
  total(
    times(dice, () => die(10)),
    successesOn,
  );

function tacticsDice(state, army, { channel = null, bonusDice = 0 }) {
  const { intelligence, lore, virtues } = army.commander;
  const doublings = Math.floor(Math.log2(army.strength / enemyOf(state, army).strength));
  const size = state.houseRules.sizeBonus === 'none' ? 0 : Math.min(10, Math.max(0, doublings));
  const channelled = channel ? virtues[channel] : 0;
  const bonus = army.bonusDice + bonusDice + worthTo(state, army);
  return Math.max(0, intelligence + lore + bonus + size + channelled);
}

const tactics = {
  spends: 'battle',
  defaults: () => ({
    channel: null,
    bonusDice: 0,
    bonusSuccesses: 0,
    designate: null,
    faces: null,
  }),
  offer: (state, army) => ({ diceToRoll: tacticsDice(state, army, {}) }),
  claims: ({ bonusDice, bonusSuccesses }) => Boolean(bonusDice || bonusSuccesses),
  isLegal: ({ round }, { commander }, { channel, designate }) =>
    (designate === null || round === 1) &&
    (channel === null || (commander.channels[channel] > 0 && commander.willpower !== 0)),
  roll: (state, army, order, die) =>
    successesOf(tacticsDice(state, army, order), die) + order.bonusSuccesses,
  inLog: (eventOf) => ({ channel: eventOf('tactics_rolled').channel }),

  resolve(state, moves) {
    for (const { army, order, result } of moves) {
      const { commander } = army;
      Object.assign(army, { successes: result, unallocated: result, channel: order.channel });
      army.objective = order.designate ?? army.objective;
      if (order.channel === null) continue;
      commander.channels[order.channel]--;
      if (commander.willpower !== null) commander.willpower--;
    }
  },
};

function limits({ phase }, { channel, commander, successes, unallocated }) {
  const isOwed = VIRTUES.indexOf(channel) >= VIRTUES.indexOf(phase);
  const debt = isOwed ? Math.min(commander.virtues[channel], successes) : 0;
  return channel === phase ? { min: debt, max: unallocated } : { min: 0, max: unallocated - debt };
}

const spentIn = (order) => total(Object.values(order), (successes) => successes);

const allocation = {
  defaults: () => ({ successes: 0 }),
  offer: limits,
  inLog: (eventOf) => ({ successes: eventOf('allocation_revealed').successes }),

  isLegal(state, army, order) {
    const { min, max } = limits(state, army);
    return spentIn(order) >= min && spentIn(order) <= max;
  },

  forced(state, army) {
    const { min, max } = limits(state, army);
    return min === max ? { successes: max } : null;
  },

  resolve({ phase }, moves) {
    for (const { army, order } of moves) {
      army.unallocated -= spentIn(order);
      Object.assign(army.allocation, phase === 'compassion' ? order : { [phase]: order.successes });
    }
  },
};

const compassion = {
  ...allocation,
  defaults: () => ({ black: 0, subtract: 0 }),
  forced: (state, army) => (limits(state, army).max === 0 ? { black: 0, subtract: 0 } : null),
  inLog(eventOf) {
    const { black, subtract } = eventOf('allocation_revealed');
    return { black, subtract };
  },
};

const temperance = {
  ...allocation,
  defaults: (state, army) => ({ successes: army.unallocated }),
  resolve(state, moves) {
    allocation.resolve(state, moves);
    for (const army of state.armies.filter(({ objective }) => objective !== null)) {
      const against = enemyOf(state, army).allocation.temperance;
      army.objectiveDice += Math.max(0, army.allocation.conviction - against);
    }
  },
};

const redDice = (state, army) => enemyOf(state, army).allocation.valor;
const casualtyDice = (state, army) => 1 + redDice(state, army) + army.allocation.black;

function lose(army, men) {
  army.strength = Math.max(0, army.strength - men);
  if (army.strength === 0) army.status = 'destroyed';
}

const casualty = {
  defaults: () => ({ faces: null }),
  offer: (state, army) => ({ diceToRoll: casualtyDice(state, army) }),
  forced: (state, army) => (rollsAtTable(army) ? null : { faces: null }),

  roll(state, army, order, die) {
    const faces = times(casualtyDice(state, army), () => die(10)).sort((a, b) => a - b);
    let kept = faces[redDice(state, army)];
    for (let face = kept; face === 10; kept += face) face = die(10);
    return Math.max(0, kept - army.allocation.subtract);
  },

  resolve(state, moves) {
    for (const { army, result } of moves) {
      lose(army, Math.max(Math.floor((result * army.strength) / 100), 10 * result));
    }
  },
};

const objectiveDice = (army) => (army.objective === null ? 0 : army.objectiveDice);

const objective = {
  defaults: () => ({ designate: null, faces: null }),
  offer: (state, army) => ({ diceToRoll: objectiveDice(army) }),
  roll: (state, army, { designate }, die) =>
    designate ? 0 : successesOf(objectiveDice(army), die),
  inLog: () => ({}),

  resolve(state, moves) {
    const victors = [];
    for (const { army, order, result } of moves) {
      const { intelligence, lore } = enemyOf(state, army).commander;
      army.progress += result;
      const achieved = !order.designate && army.objective && army.progress >= intelligence + lore;
      if (achieved) {
        army.achieved.push(army.objective);
        victors.push(army.side);
      }
      if (achieved || order.designate) {
        Object.assign(army, { objective: order.designate, objectiveDice: 0, progress: 0 });
      }
    }
    if (victors.length > 0 && state.houseRules.objectiveEndsBattle) {
      state.outcome = { winner: victors.length === 1 ? victors[0] : null, reason: 'objective' };
    }
  },
};

const unrevealed = () => ({
  successes: null,
  unallocated: null,
  channel: null,
  allocation: { valor: null, conviction: null, black: null, subtract: null, temperance: null },
});

export const exalted = {
  phases: {
    tactics,
    valor: allocation,
    conviction: allocation,
    compassion,
    temperance,
    casualty,
    objective,
  },
  armyDefaults: { bonusDice: 0, objective: null, objectiveDice: 0, progress: 0 },
  muster: ({ commander }) => ({
    ...unrevealed(),
    achieved: [],
    commander: { name: null, ...commander, channels: { ...commander.virtues } },
  }),
  lose,
  deedWorth: 2,
  deedLuck({ dice, difficulty }, die) {
    const faces = times(dice, () => die(10));
    const successes = total(faces, successesOn);
    if (successes === 0 && faces.includes(1)) return -1;
    return Number(successes >= difficulty);
  },
  newRound: (army) => Object.assign(army, unrevealed()),
};
