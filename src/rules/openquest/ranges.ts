/** What each number may be. The API and the war table both ask here. */
export const RANGES = {
  skill: { min: 0, max: 500 },
  modifier: { min: -1000, max: 1000 },
  rating: { min: -1000, max: 1000 },
  heroPoints: { min: 0, max: 100 },
  breakingPoint: { min: 0, max: 100 },
  casualtyPercent: { min: 1, max: 100 },
  deedWorth: { min: 0, max: 1000 },
} as const;
