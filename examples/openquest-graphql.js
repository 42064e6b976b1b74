// Two OpenQuest battles over GraphQL, with nothing but fetch: Zama, then a siege.
const service = process.env.WARCOUNCIL_URL ?? 'http://127.0.0.1:3000';

async function graphql(query, variables) {
  const response = await fetch(`${service}/graphql`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

const STANDING = `
  fragment standing on Battle { id name status round phase summary awaiting { army targets } }`;

const CREATE = `
  mutation ($input: OpenQuestBattleInput!) {
    created: createOpenQuestBattle(input: $input) {
      battle { ...standing }
      tokens { spectator armies { army token } }
    }
  } ${STANDING}`;

const SUBMIT = {
  attack: `
    mutation ($at: OrderAddress!, $order: AttackOrderInput, $token: String) {
      battle: submitAttack(at: $at, order: $order, token: $token) { ...standing }
    } ${STANDING}`,
  morale: `
    mutation ($at: OrderAddress!, $order: MoraleOrderInput, $token: String) {
      battle: submitMorale(at: $at, order: $order, token: $token) { ...standing }
    } ${STANDING}`,
};

const EVENTS = `
  query ($id: ID!, $token: String) {
    events(battleId: $id, first: 1000, token: $token) { nodes { type round summary } }
  }`;

/** `deeds` holds what each army adds to its attack, by round. */
async function fight(input, deeds) {
  const { created } = await graphql(CREATE, { input });
  const { spectator, armies } = created.tokens;
  let { battle } = created;

  while (battle.status === 'ACTIVE') {
    const { id, round, phase } = battle;
    const [{ army, targets }] = battle.awaiting;
    const order = phase === 'attack' ? { target: targets[0], ...deeds[army]?.[round] } : {};
    const { token } = armies.find((seat) => seat.army === army);
    ({ battle } = await graphql(SUBMIT[phase], {
      at: { battleId: id, round, army },
      order,
      token,
    }));
  }

  const { events } = await graphql(EVENTS, { id: battle.id, token: spectator });
  console.log(battle.name);
  let roundShown = 0;
  for (const { type, round, summary } of events.nodes) {
    if (round > roundShown) console.log(`\nRound ${(roundShown = round)}`);
    if (type !== 'ORDER_SEALED') console.log(`  ${summary}`);
  }
  console.log(`\n${battle.summary}\n`);
}

// The seeds only make these stories repeat. Leave them out in real play.
await fight(
  {
    name: 'Zama, 202 BC',
    seed: 'scipio',
    armies: [
      {
        key: 'rome',
        name: "Scipio's legions",
        strength: 35_000,
        training: 1,
        specialForces: ['cavalry'],
        commander: { name: 'Scipio', tactics: 60, influence: 75 },
      },
      {
        key: 'carthage',
        name: "Hannibal's army",
        strength: 40_000,
        specialForces: ['cavalry', 'elephants'],
        commander: { name: 'Hannibal', tactics: 70, influence: 70 },
      },
    ],
  },
  {
    rome: { 1: { situational: [{ reason: 'The stronger cavalry' }] } },
    carthage: { 1: { situational: [{ reason: 'Trumpets panic the elephants', value: -25 }] } },
  },
);

await fight(
  {
    name: 'The Siege of Harrowgate',
    seed: 'ladders',
    armies: [
      {
        key: 'duke',
        name: "The Duke's host",
        side: 'The League',
        strength: 1800,
        specialForces: ['siege towers'],
        commander: { tactics: 60, influence: 65 },
      },
      {
        key: 'clans',
        name: 'The Hill Clans',
        side: 'The League',
        strength: 1200,
        commander: { tactics: 50, performance: 70 },
      },
      {
        key: 'garrison',
        name: 'The garrison',
        strength: 1500,
        fortifications: true,
        canRetreat: false,
        commander: { tactics: 55, influence: 80 },
      },
    ],
  },
  { clans: { 1: { heroics: ['Climbed the sea wall by night'] } } },
);
