import assert from 'node:assert/strict';

/** The events that no rewind has undone. */
function standing(events) {
  let kept = [];
  for (const event of events) {
    if (event.type === 'rewound') kept = kept.filter(({ seq }) => seq < event.undoesFrom);
    else kept.push(event);
  }
  return kept;
}

function strengthsByLog(events) {
  const strengths = {};
  for (const event of standing(events)) {
    if (event.type === 'battle_started') {
      for (const { key, strength } of event.armies) strengths[key] = strength;
    }
    if (event.type === 'army_joined') strengths[event.army] = event.strength;
    if (event.type === 'casualties_taken') strengths[event.army] -= event.menLost;
    if (event.type === 'army_changed') strengths[event.army] += changeIn(event, 'strength');
  }
  return strengths;
}

function changeIn({ changes }, name) {
  const change = changes.find(({ field }) => field === name);
  return change ? change.to - change.from : 0;
}

/** What holds for any battle and its whole log, whatever has happened to the service. */
export function auditLog({ battle, events }) {
  assert.deepEqual(
    events.map(({ seq }) => seq),
    Array.from({ length: battle.version }, (_, index) => index + 1),
    'The log does not run from 1 to the version',
  );
  assert.deepEqual(
    Object.fromEntries(battle.armies.map(({ key, strength }) => [key, strength])),
    strengthsByLog(events),
    'The strengths do not match the logged casualties',
  );

  const people = battle.armies.filter(({ doctrine }) => doctrine === null).map(({ key }) => key);
  const awaited = battle.awaiting.map(({ army }) => army);
  const waits = awaited.length + battle.awaitingHeroes.length > 0 || battle.awaitsGameMaster;
  assert(battle.status === 'finished' || waits, 'The battle awaits nobody');
  assert(
    awaited.every((army) => people.includes(army)),
    'The battle awaits a doctrine, which nobody can move',
  );
}
