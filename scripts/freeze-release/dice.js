const SEEDS = ['1', 'thorns', 'Ünïcode ⚔ seed'];

const army = (key) => ({ key, strength: 1000, commander: { tactics: 40, influence: 50 } });

const ROLLS = {
  '/v1/exalted/rolls/pool': { dice: 40 },
  '/v1/exalted/rolls/casualty': {
    red: 12,
    black: 8,
    strength: 5000,
    houseRules: { explode: 'before_discards' },
  },
  '/v1/openquest/rolls/check': { skill: 50 },
  '/v1/openquest/rolls/opposed': { checks: [{ skill: 50 }, { skill: 70 }] },
  '/v1/openquest/rolls/clash': {
    armies: [army('a'), army('b')],
    houseRules: { preset: 'pitched' },
  },
  '/v1/rolls/batch': {
    rolls: [
      { casualty: { red: 6 }, times: 4 },
      { check: { skill: 50 }, times: 2 },
    ],
  },
};

/** Words may improve between releases. Dice may not change. */
const withoutWords = (result) =>
  JSON.parse(JSON.stringify(result, (key, value) => (key === 'summary' ? undefined : value)));

export async function diceOfSomeSeeds(call) {
  const rolls = [];
  for (const [path, roll] of Object.entries(ROLLS)) {
    for (const seed of SEEDS) {
      const input = { ...roll, seed };
      rolls.push({ path, input, result: withoutWords(await call('POST', path, input)) });
    }
  }
  return rolls;
}
