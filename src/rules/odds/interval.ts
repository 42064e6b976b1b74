/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959963984540054;

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Wilson's 95% interval, which stays honest with few trials and with rates near 0 or 1. */
export function wilsonInterval(hits: number, trials: number): Interval {
  const centre = hits + Z ** 2 / 2;
  const spread = Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  return {
    low: hits === 0 ? 0 : (centre - spread) / scale,
    high: hits === trials ? 1 : (centre + spread) / scale,
  };
}
