// A toy game, in plain JavaScript so that a thread can import it as it stands.
// Each warband hurls stones in its `attack` phase, and each stone fells as many men as its d6 shows.

const stands = ({ status }) => status === 'fighting';

function struck(army, moves) {
  const faces = moves.filter((move) => move.army !== army).flatMap(({ roll }) => roll);
  const strength = Math.max(0, army.strength - faces.reduce((sum, face) => sum + face, 0));
  return { ...army, strength, status: strength > 0 ? 'fighting' : 'destroyed' };
}

const attack = {
  name: 'attack',
  task: 'hurl stones',
  armies: (state) => state.armies,
  bounds: () => ({ min: 1, max: 3 }),
  defaults: () => ({ stones: 1 }),
  roll({ deeds }, { key }, { stones }, dice) {
    const own = deeds.filter(({ army }) => army === key);
    return dice.roll(
      own.reduce((count, { worth }) => count + worth, stones),
      6,
    );
  },

  resolve(state, moves) {
    const armies = state.armies.map((army) => struck(army, moves));
    const outcome = { winner: armies.find(stands)?.side ?? null, reason: 'last_standing' };
    return { ...state, armies, outcome: armies.every(stands) ? null : outcome };
  },

  report: (_before, moves, after) =>
    moves.flatMap(({ army: { key, name, strength: was }, roll }, index) => {
      const { strength } = after.armies[index];
      const losses = {
        menLost: was - strength,
        strength,
        dead: null,
        injured: null,
        lostInRout: null,
      };
      return [
        { type: 'stones_hurled', army: key, summary: `${name} hurled stones.`, faces: roll },
        {
          type: 'casualties_taken',
          army: key,
          summary: `${name} has ${strength} left.`,
          ...losses,
        },
      ];
    }),
};

const muster = (armies) =>
  armies.map((army) => ({
    name: army.key,
    side: army.key,
    status: 'fighting',
    startingStrength: army.strength,
    breakingPoint: null,
    breaksAt: 0,
    dice: 'server',
    doctrine: null,
    commander: { name: null },
    ...army,
    heroes: (army.heroes ?? []).map((hero) => ({ name: hero.key, condition: 'fit', ...hero })),
  }));

export const ruleset = {
  name: 'skirmish',
  title: 'Skirmish',
  phases: [attack],
  fieldNames: {},
  deeds: {
    phase: 'attack',
    worth: 1,
    tellWorth: (worth) => `${worth} more stones`,
    roll: (_check, dice) => ({ pips: dice.roll(1, 6)[0] }),
    resultOf: ({ needs }, { pips }) => (pips >= needs ? 'success' : 'failure'),
    tellRoll: (_check, { pips }) => `a ${pips}.`,
  },
  start: ({ armies, stakes = 'none' }) => ({
    houseRules: {},
    round: 1,
    phase: 'attack',
    armies: muster(armies),
    outcome: null,
    bonuses: 'trusted',
    stakes,
    deeds: [],
  }),
  muster,
  veteran: () => ({}),
  at: (state, moment) => ({ ...state, ...moment }),
  drawOf: ({ faces }) => (faces ? { sides: 6, faces } : null),
};

export const strategist = {
  doctrines: ['reckless'],
  order: () => ({ stones: 3 }),
  advise: () => [{ order: { stones: 3 }, probability: 1 }],
};
