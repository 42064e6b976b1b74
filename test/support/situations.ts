import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from './battles.js';
import { built } from './built.js';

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

/** Changes a battle's stored `record` or `secrets`, to what would take long or an earlier release to reach. */
export async function rewrite(service, { id }, column, change) {
  const { Database } = await built('storage/database.js');
  await service.app.get(Database).use(async (db) => {
    const rows = db.selectFrom('warcouncil_battles').where('id', '=', id);
    const value = JSON.parse((await rows.select(column).executeTakeFirst())[column]);
    change(value);
    const update = db.updateTable('warcouncil_battles').where('id', '=', id);
    await update.set({ [column]: JSON.stringify(value) }).execute();
  });
}
