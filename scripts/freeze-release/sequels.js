const commander = { tactics: 30, influence: 95 };
const HEROES = [{ key: 'jade', name: 'Jade' }, { key: 'swan' }, { key: 'ash' }];

const SETUP = {
  name: 'The «Ford»',
  seed: 'frozen',
  stakes: 'perilous',
  houseRules: { preset: 'pitched' },
  armies: [
    { key: 'a', strength: 9000, commander, doctrine: 'balanced', heroes: HEROES },
    { key: 'b', strength: 3000, commander },
  ],
};

/**
 * A first battle that wounds heroes, ends and is reopened, and a sequel with a newcomer, a deed for
 * morale, a hero who is ready and a sealed order. `client` may be of either host.
 */
export async function sequels(client) {
  const { battle, tokens } = await client.createOpenQuestBattle(SETUP);
  const first = client.battle(battle.id, tokens.gm);
  async function fightRound(round) {
    await first.markReady(round);
    await first.submit({ round, phase: 'attack', army: 'b' });
  }

  await first.proposeDeed({ hero: 'jade', text: 'Duels', check: { skill: 1 } });
  await fightRound(1);
  await first.concede('b');
  await first.rewind({ round: 2, phase: 'attack' });
  await first.proposeDeed({ hero: 'swan', text: 'Scouts', check: { skill: 1 } });
  await first.patchHero('ash', { condition: 'down' });

  const begun = await first.beginSequel({ ...(await first.sequel()), seed: 'thawed' });
  const second = client.battle(begun.battle.id, tokens.gm);
  const { token } = await second.addHero({ key: 'reed', army: 'a' });
  await second.proposeDeed({ hero: 'reed', text: 'Sings', for: 'morale' });
  await second.markReady(1, { hero: 'reed' });
  await second.submit({ round: 1, phase: 'attack', army: 'b' }, { heroics: ['A secret'] });

  return {
    tokens: { ...tokens, heroes: [...tokens.heroes, { hero: 'reed', token }] },
    exports: [await first.export(), await second.export()],
    campaign: await second.campaign(),
    seat: await client.battle(begun.battle.id, tokens.armies.at(-1).token).seat(),
  };
}
