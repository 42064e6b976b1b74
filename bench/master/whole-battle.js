// The most that a rebel who knows the master's every habit can make of a whole pitched battle, by
// dynamic programming. The odds come from the rules, and nothing from the master but its orders.
import { Prospects } from '../../dist/rules/exalted/doctrine/master/round-game.js';
import { successChances } from '../../dist/rules/exalted/odds/pool.js';
import { report } from '../report.js';
import { casualtiesOf } from './whole-battle/casualties.js';
import {
  capped,
  MOST_SUCCESSES,
  OBJECTIVE_ROLLS,
  OPENING,
  STRENGTHS,
  total,
  TRACKS,
  WITS,
} from './whole-battle/grid.js';
import { bestOf, choicesFrom, holding } from './whole-battle/replies.js';

const TACTICS = capped(successChances(WITS), MOST_SUCCESSES);

/** A round can lead back to its own position, about one time in twenty, so each is valued again. */
const PASSES = 2;

/** Every pair of a list's indexes, the rebel's first. */
const pairsOf = (list) => list.flatMap((_, rebel) => list.map((__, master) => [rebel, master]));

/** What the Objective rolls lead to, for each pair of strengths. */
function afterObjectiveRolls(values, rebel, master) {
  const byStrengths = pairsOf(STRENGTHS).map(() => rebel.achieved - master.achieved);
  for (const own of rebel.next) {
    for (const other of master.next) {
      values[own.track][other.track].forEach((value, at) => {
        byStrengths[at] += own.chance * other.chance * value;
      });
    }
  }
  return byStrengths;
}

/** What a round's rolls are worth to the rebel, given the values of the positions that follow. */
function worthOfRolls(values, { routs, landings }, [rebelTrack, masterTrack]) {
  const byGains = TACTICS.map(() => []);
  return ({ rebelRoll, masterRoll, rebelGain, masterGain }) => {
    const later = (byGains[rebelGain][masterGain] ??= afterObjectiveRolls(
      values,
      OBJECTIVE_ROLLS[rebelTrack][rebelGain],
      OBJECTIVE_ROLLS[masterTrack][masterGain],
    ));
    let value = routs[rebelRoll][masterRoll];
    let at = 0;
    for (const own of landings[0][rebelRoll]) {
      for (const other of landings[1][masterRoll]) value += own * other * later[at++];
    }
    return value;
  };
}

/** The rebel's chance of winning less its chance of losing, worked back from the battle's end. */
function openingValue() {
  const values = TRACKS.map(() => TRACKS.map(() => pairsOf(STRENGTHS).map(() => 0)));
  pairsOf(STRENGTHS).forEach((points, at) => {
    const hosts = OPENING.armies.map((army, side) => ({
      ...army,
      strength: STRENGTHS[points[side]],
    }));
    const casualties = casualtiesOf(hosts);
    for (const tracks of pairsOf(TRACKS)) {
      const armies = hosts.map((army, side) => ({ ...army, ...TRACKS[tracks[side]] }));
      const prospects = new Prospects({ ...OPENING, armies }, armies[0]);
      const rounds = pairsOf(TACTICS).map(([rebel, master]) => ({
        chance: TACTICS[rebel] * TACTICS[master],
        choices: choicesFrom(prospects, holding(rebel), holding(master)),
      }));
      for (let pass = 0; pass < PASSES; pass++) {
        const worth = worthOfRolls(values, casualties, tracks);
        values[tracks[0]][tracks[1]][at] = total(
          rounds,
          ({ chance, choices }) => chance * bestOf(choices, worth),
        );
      }
    }
  });
  return values.at(-1).at(-1).at(-1);
}

export function wholeBattle() {
  // The armies are alike, so perfect play of both would score 50.
  const gain = 50 * openingValue();
  report(
    "best response's gain over a whole pitched battle",
    'under 3 points',
    gain.toFixed(1),
    gain < 3,
  );
}
