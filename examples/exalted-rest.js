// An Exalted battle over REST, with nothing but fetch. The Legion channels Valor and lets the
// server roll. The Horde rolls at the table, and changes its objective in round 2.
const service = process.env.WARCOUNCIL_URL ?? 'http://127.0.0.1:3000';

async function call(method, path, token, body) {
  const response = await fetch(service + path, {
    method,
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.detail), answer);
  return answer;
}

const created = await call('POST', '/v1/exalted/battles', null, {
  name: 'The Pass of Sighs',
  seed: 'sighs', // Only so that this story repeats. Leave it out in real play.
  armies: [
    {
      key: 'legion',
      name: 'The Vermilion Legion',
      strength: 5000,
      objective: 'Hold the pass',
      commander: {
        intelligence: 4,
        lore: 3,
        willpower: 7,
        virtues: { valor: 4, conviction: 3, compassion: 2, temperance: 2 },
      },
    },
    {
      key: 'horde',
      name: 'The Icewalker Horde',
      strength: 4200,
      objective: 'Break through to the valley',
      dice: 'table',
      commander: { intelligence: 3, lore: 3 },
    },
  ],
});
const tokens = Object.fromEntries(created.tokens.armies.map(({ army, token }) => [army, token]));
let { battle } = created;

/** Stands in for a player who reads faces off real dice. */
const HORDE_ROLLS = [8, 2, 10, 7, 4, 9, 3, 10, 6, 2, 7, 5, 1, 8, 4, 6, 9];
let rolled = 0;
const rollAtTable = (count) =>
  Array.from({ length: count }, () => HORDE_ROLLS[rolled++ % HORDE_ROLLS.length]);

function chooseOrder({ army, min, max }) {
  const { round, phase } = battle;
  const share = (part) => Math.max(min, Math.ceil(max * part));
  switch (phase) {
    case 'tactics':
      return army === 'legion' && round === 1 ? { channel: 'valor' } : {};
    case 'valor':
      return { successes: share(1 / 5) };
    case 'conviction':
      return { successes: share(2 / 3) };
    case 'compassion':
      return { subtract: share(1 / 2) };
    case 'objective':
      return army === 'horde' && round === 2 ? { designate: 'Burn the supply train' } : {};
    default:
      return {};
  }
}

/** An explosion cannot be foreseen, so the service says when the table must roll on. */
async function sealWithFaces(href, token, order, faces) {
  try {
    return await call('PUT', href, token, { ...order, faces });
  } catch (error) {
    if (!error.needs) throw error;
    const { count, sides } = error.needs;
    console.log(
      `  (The table rolled ${faces.join(', ')}, and is asked for ${count} more d${sides}.)`,
    );
    return sealWithFaces(href, token, order, [...faces, ...rollAtTable(count)]);
  }
}

function seal(awaiting) {
  const { army, href, diceToRoll } = awaiting;
  const order = chooseOrder(awaiting);
  return army === 'horde' && diceToRoll && !order.designate
    ? sealWithFaces(href, tokens[army], order, rollAtTable(diceToRoll))
    : call('PUT', href, tokens[army], order);
}

let cursor = 0;
let roundShown = 0;
async function tellNews() {
  const path = `/v1/battles/${battle.id}/events?after=${cursor}`;
  const { events, nextAfter } = await call('GET', path, created.tokens.spectator);
  cursor = nextAfter;
  for (const { type, round, summary } of events) {
    if (round > roundShown) console.log(`\nRound ${(roundShown = round)}`);
    if (type !== 'order_sealed') console.log(`  ${summary}`);
  }
}

console.log(battle.name);
while (battle.status === 'active') {
  battle = await seal(battle.awaiting[0]);
  await tellNews();
}
console.log(`\n${battle.summary}`);
