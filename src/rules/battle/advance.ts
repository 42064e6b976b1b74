import type { Dice, DiceMode } from '../dice/dice.js';
import { SeededDice } from '../dice/seeded.js';
import { rollFaces } from '../dice/table.js';
import type { DeedPurpose, DeedRules } from './party/party.js';
import { grantedDeeds, tallied } from './party/roster.js';
import { followPlans } from './plans/follow.js';
import {
  awaited,
  finish,
  logged,
  open,
  type Play,
  sealedOrderOf,
  spentBy,
  type StoodOrder,
} from './play.js';
import { nextPhase, phaseOf, rollLabel } from './round.js';
import type { Move, Ruleset } from './ruleset.js';
import { type Army, armyOf, type BattleState, diceModeOf, lastStanding } from './state.js';

function moveOf(ruleset: Ruleset, play: Play, army: Army): Move {
  const { state, seed } = play;
  const order = sealedOrderOf(ruleset, play, army);
  if (!order) throw new Error(`A phase was revealed before ${army.key} had sealed`);
  const roller = (dice: Dice): unknown => phaseOf(ruleset, state).roll(state, army, order, dice);
  const roll =
    diceModeOf(army) === 'table'
      ? rollFaces(order.faces ?? [], 'faces', roller)
      : roller(new SeededDice(seed, rollLabel(state, army.key)));
  return { army, order, roll };
}

function purposeOf({ phase, moralePhase }: DeedRules, name: string): DeedPurpose | null {
  if (name === phase) return 'battle';
  return name === moralePhase ? 'morale' : null;
}

function withDice(state: BattleState, diceOf: (army: Army) => DiceMode): BattleState {
  const armies = state.armies.map((army) =>
    diceOf(army) === army.dice ? army : { ...army, dice: diceOf(army) },
  );
  return { ...state, armies };
}

/** The server rolls for an army that a doctrine has sealed for, whichever dice it uses. */
function reveal(ruleset: Ruleset, play: Play): Play {
  const absent = play.sealed.flatMap(({ army, by }) => (by === 'doctrine' ? army : []));
  const state = withDice(play.state, ({ key, dice }) => (absent.includes(key) ? 'server' : dice));
  const phase = phaseOf(ruleset, state);
  const moves = phase.armies(state).map((army) => moveOf(ruleset, { ...play, state }, army));
  const purpose = purposeOf(ruleset.deeds, phase.name);
  const orders = moves.map(({ army, order }): StoodOrder => {
    const deeds = purpose ? grantedDeeds(state, army, purpose) : [];
    const defaults = phase.defaults(state, army);
    const rolled = state.progress?.rolled?.filter((key) => deeds.some(({ hero }) => hero === key));
    return { army: army.key, order, defaults, ...(deeds.length > 0 && { deeds, rolled }) };
  });
  const spent = spentBy(orders);
  const resolved = {
    ...phase.resolve(state, moves),
    deeds: state.deeds.filter((deed) => !spent.includes(deed)),
    deedsSpent: spent.length > 0 ? [...tallied(spent, state.deedsSpent)] : state.deedsSpent,
    progress: undefined,
  };
  const revealed = {
    ...logged(play, ...phase.report(state, moves, resolved)),
    closings: [...play.closings, { round: state.round, phase: state.phase, orders }],
  };
  const after = withDice(resolved, ({ key }) => armyOf(play.state, key).dice);
  const next = after.outcome ? after : nextPhase(ruleset, after);
  if (next.outcome) return finish({ ...revealed, state: next }, next.outcome);
  return followPlans(ruleset, open(revealed, next));
}

/** Reveals phase after phase, until an army is awaited or the battle is over. */
export function advance(ruleset: Ruleset, play: Play): Play {
  let current = play;
  while (!current.state.outcome && awaited(ruleset, current.state, current.sealed).length === 0) {
    current = reveal(ruleset, current);
  }
  return current;
}

/** Goes on after an army has left the field between reveals, if two sides are still on it. */
export function carryOn(ruleset: Ruleset, play: Play): Play {
  const outcome = lastStanding(play.state.armies);
  return outcome ? finish(play, outcome) : advance(ruleset, play);
}
