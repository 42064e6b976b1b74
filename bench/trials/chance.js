import seedrandom from 'seedrandom';

/** Seeded choices. */
export class Chance {
  constructor(seed) {
    this.next = seedrandom(seed);
  }

  happens(probability) {
    return this.next() < probability;
  }

  between(min, max) {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }
}
