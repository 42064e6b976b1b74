import type { Dice } from '../dice/dice.js';
import { counted, diceCount, diceList } from '../words.js';

export const D10 = 10;

export interface PoolDie {
  readonly face: number;
  readonly successes: number;
}

export interface PoolRoll {
  readonly dice: readonly PoolDie[];
  readonly bonusSuccesses: number;
  readonly successes: number;
  readonly botch: boolean;
}

export const successCount = (count: number): string => counted(count, 'success', 'successes');

function successesOn(face: number): number {
  return face === 10 ? 2 : face >= 7 ? 1 : 0;
}

export function rollPool(source: Dice, count: number, bonusSuccesses = 0): PoolRoll {
  const faces = source.roll(count, D10);
  const dice = faces.map((face) => ({ face, successes: successesOn(face) }));
  const successes = dice.reduce((total, die) => total + die.successes, bonusSuccesses);
  return { dice, bonusSuccesses, successes, botch: successes === 0 && faces.includes(1) };
}

export function tellPool({ dice, bonusSuccesses, successes, botch }: PoolRoll): string {
  const faces = dice.length > 0 ? ` (${diceList(dice, (die) => die.face)})` : '';
  const bonus =
    bonusSuccesses > 0 ? ` and ${counted(bonusSuccesses, 'bonus success', 'bonus successes')}` : '';
  const result = botch ? 'a botch' : successCount(successes);
  return `${diceCount(dice.length)}${faces}${bonus}: ${result}.`;
}
