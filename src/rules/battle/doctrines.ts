import { stream, type Stream } from '../dice/seeded.js';
import { allAtOnce, type Steps } from '../steps.js';
import { advance } from './advance.js';
import { waitOf } from './party/general.js';
import { awaited, type Play } from './play.js';
import { rollLabel } from './round.js';
import type { Ruleset } from './ruleset.js';
import { withSeal } from './seals.js';
import type { Army } from './state.js';
import { Effort, type Strategist } from './strategist.js';

/** More than two masters can spend on one round, so only a battle with no human runs out. */
export const WORK_PER_COMMAND = 2_000_000;

export function choicesOf({ seed, state }: Play, army: Army): Stream {
  // Most orders involve no chance, and keying a stream costs more than they do.
  let next: Stream | undefined;
  return () => (next ??= stream(seed, `${rollLabel(state, army.key)}/choice`))();
}

/** A general who waits has sealed nothing, also when a deed or a hero came after its order. */
export function holdingBack(ruleset: Ruleset, play: Play): { held: Play; due: Army[] } {
  const { generals } = waitOf(ruleset, play.state);
  const sealed = play.sealed.filter(({ army }) => !generals.some(({ key }) => key === army));
  const due = awaited(ruleset, play.state, sealed).filter(
    (army) => army.doctrine !== null && !generals.includes(army),
  );
  return { held: sealed.length < play.sealed.length ? { ...play, sealed } : play, due };
}

/** Seals for every army with a doctrine, until only people are awaited or the battle is over. */
export function* doctrineSteps(
  ruleset: Ruleset,
  strategist: Strategist,
  play: Play,
  effort = new Effort(WORK_PER_COMMAND),
): Steps<Play, Play> {
  let current = play;
  for (;;) {
    const { held, due } = holdingBack(ruleset, current);
    current = held;
    if (due.length === 0) return current;
    for (const army of due) {
      yield current;
      const order = strategist.order(current.state, army, choicesOf(current, army), effort);
      current = withSeal(current, { army: army.key, by: 'doctrine', order });
    }
    current = advance(ruleset, current);
  }
}

export function playDoctrines(...terms: Parameters<typeof doctrineSteps>): Play {
  return allAtOnce(doctrineSteps(...terms));
}
