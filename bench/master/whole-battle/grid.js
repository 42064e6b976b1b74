// The small battle, and the positions in it that are solved. Any other is a blend of its neighbours.
import { successChances } from '../../../dist/rules/exalted/odds/pool.js';
import { exalted } from '../../../dist/rules/exalted/ruleset.js';
import { army, PITCHED } from '../battles.js';

export const WITS = 4;
export const OPENING = exalted.start({
  armies: [army('rebel', 5000, WITS), army('master', 5000, WITS)],
  houseRules: PITCHED,
});

export const STRENGTHS = [25, 300, 700, 1250].map((margin) => OPENING.armies[0].breaksAt + margin);
const POOLS = [0, 1, 2, 4, 7];

/** One tactics roll in a hundred is higher, and is counted as this. */
export const MOST_SUCCESSES = 5;

export const upTo = (most) => Array.from({ length: most + 1 }, (_, index) => index);
export const total = (items, worth) => items.reduce((sum, item, at) => sum + worth(item, at), 0);

/** The chance of each number up to `most`, which takes in all above it. */
export function capped(chances, most) {
  const below = upTo(most - 1).map((value) => chances[value] ?? 0);
  return [...below, 1 - total(below, Number)];
}

/** The points of a grid on either side of a value, as `[index, share]`. */
export function blend(points, value) {
  const above = points.findIndex((point) => point >= value);
  if (above < 0) return [[points.length - 1, 1]];
  if (above === 0 || points[above] === value) return [[above, 1]];
  const share = (value - points[above - 1]) / (points[above] - points[above - 1]);
  return [
    [above - 1, 1 - share],
    [above, share],
  ];
}

/** Where an objective may stand, the furthest along first. */
export const TRACKS = POOLS.flatMap((objectiveDice) =>
  upTo(objectiveDice > 0 ? WITS - 1 : 0).map((progress) => ({ objectiveDice, progress })),
).reverse();

const trackOf = (dice, progress) =>
  TRACKS.findIndex((track) => track.objectiveDice === dice && track.progress === progress);

/** By track and dice gained: the chance that the roll achieves it, and of each track otherwise. */
export const OBJECTIVE_ROLLS = TRACKS.map(({ objectiveDice, progress }) =>
  upTo(MOST_SUCCESSES).map((gained) => {
    const dice = objectiveDice + gained;
    const short = [...successChances(dice).slice(0, WITS - progress)];
    const next = short.flatMap((chance, successes) =>
      blend(POOLS, dice).map(([pool, share]) => ({
        track: trackOf(POOLS[pool], progress + successes),
        chance: chance * share,
      })),
    );
    return { achieved: 1 - total(short, Number), next };
  }),
);
