import type { Battle, BattleEvent } from 'warcouncil/client';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import { range } from '../ui/lists.js';
import { isArmyRoll, isAt } from './story.js';

/** An army's strength once so many rounds were fought. Two at one round are a step. */
export interface Muster {
  readonly round: number;
  readonly men: number;
  /** The game master made it so. */
  readonly ruled?: boolean;
  readonly joined?: boolean;
}

/** The open round counts once it has cost men, or its dice have ended the battle. */
export function roundsFought(battle: Battle, events: readonly BattleEvent[]): number {
  const { round, outcome } = battle;
  const fought = eventsInForce(events)
    .filter((event) => event.round === round)
    .some(
      (event) =>
        event.type === 'casualties_taken' || (outcome && isArmyRoll(event) && isAt(event, battle)),
    );
  return fought ? round : round - 1;
}

/** An army that joined has its first after the rounds that were fought without it. */
function firstMuster(stood: readonly BattleEvent[], key: string): Muster {
  const joined = stood
    .filter((event) => event.type === 'army_joined')
    .find(({ army }) => army === key);
  if (joined) {
    const { seq, round, strength } = joined;
    const late = stood.some(
      (event) => event.type === 'casualties_taken' && event.round === round && event.seq < seq,
    );
    return { round: late ? round : round - 1, men: strength, joined: true };
  }
  const start = stood.find((event) => event.type === 'battle_started');
  return { round: 0, men: start?.armies.find((army) => army.key === key)?.strength ?? 0 };
}

/** An army's strength at the start, after each round, and after each of the game master's changes. */
export function mustersOf(events: readonly BattleEvent[], key: string, rounds: number): Muster[] {
  const stood = eventsInForce(events);
  const first = firstMuster(stood, key);
  const musters = [first];
  let { men } = first;

  for (const round of range(rounds + 1).map((index) => index + 1)) {
    for (const event of stood.filter((each) => each.round === round && each.army === key)) {
      const last = musters.at(-1);
      if (event.type === 'casualties_taken') {
        if (last?.round === round && !last.ruled) musters.pop();
        musters.push({ round, men: (men = event.strength) });
      } else if (event.type === 'army_changed' && event.strength !== men) {
        musters.push({ round: last?.round ?? 0, men: (men = event.strength), ruled: true });
      }
    }
    if (round <= rounds && (musters.at(-1)?.round ?? 0) < round) musters.push({ round, men });
  }
  return musters;
}
