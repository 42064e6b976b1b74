// What a bot does: one request, and a line for the chat. A seed gives the same dice every time.
const service = process.env.WARCOUNCIL_URL ?? 'http://127.0.0.1:3000';

async function roll(path, input) {
  const response = await fetch(service + path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(input),
  });
  const answer = await response.json();
  return response.ok ? answer.summary : answer.detail;
}

for (const turn of ['First', 'Again']) {
  console.log(`${turn}:`);
  console.log(
    await roll('/v1/exalted/rolls/casualty', { red: 2, black: 1, strength: 5000, seed: 'thorns' }),
  );
  console.log(await roll('/v1/openquest/rolls/check', { skill: 65, modifier: 25, seed: 'thorns' }));
}
