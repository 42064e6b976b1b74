import { figure } from '../words.js';

/** Never rounds a mere likelihood to a certainty, nor a long shot to nothing. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return 'under 0.1%';
  if (chance < 1 && chance >= 0.9995) return 'over 99.9%';
  return `${Math.round(chance * 1000) / 10}%`;
}

export function average(mean: number): string {
  return figure(mean < 100 ? Math.round(mean * 10) / 10 : Math.round(mean));
}
