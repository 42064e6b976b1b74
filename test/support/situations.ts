import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from './battles.js';

/** Armies `a` and `b` of either game. */
export const onTableDice = (army) => ['a', 'b'].map((key) => army(key, { dice: 'table' }));

/** An Exalted battle on table dice, whose armies have rolled so many successes in round 1. */
export async function afterTactics(api, a, b, setup = {}) {
  const table = await exaltedBattle(api, { armies: onTableDice(exaltedArmy), ...setup });
  for (const [army, successes] of Object.entries({ a, b })) {
    const faces = Array(6).fill(2).fill(7, 0, successes);
    await table.order(`1/tactics/${army}`, { faces }).expect(200);
  }
  return table;
}

/** An OpenQuest battle on table dice, in which `b` has lost half its men and must check morale. */
export async function awaitingMorale(api, setup = {}) {
  const table = await openQuestBattle(api, { armies: onTableDice(openQuestArmy), ...setup });
  await table.order('1/attack/a', { faces: [50] }).expect(200);
  await table.order('1/attack/b', { faces: [90] }).expect(200);
  return table;
}

/** An OpenQuest battle of `a` against the allies `b` and `c`. */
export function oneAgainstTwo(api, changes = {}) {
  const sides = { a: 'lone', b: 'allies', c: 'allies' };
  const armies = Object.entries(sides).map(([key, side]) =>
    openQuestArmy(key, { side, ...changes }),
  );
  return openQuestBattle(api, { armies });
}
