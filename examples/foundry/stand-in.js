// As much of Foundry as the macros use, typed from Foundry's published types.

/** @typedef {NonNullable<ConstructorParameters<typeof foundry.dice.terms.Die>[0]>} DieData */
/** @typedef {Pick<foundry.dice.terms.Die, 'number' | 'faces' | 'results' | 'options' | 'total'>} DieLike */
/** @typedef {Pick<globalThis.Roll, 'total'>} RollLike */

/** @implements {DieLike} */
class Die {
  /** @param {DieData} data */
  constructor({ number = 1, faces = 6, results = [], options = {} }) {
    this.number = number;
    this.faces = faces;
    this.results = results;
    this.options = options;
  }

  /** A term that was given no results is still to be rolled. */
  get total() {
    if (this.results.length === 0) return undefined;
    const active = this.results.filter((die) => die.active);
    return active.reduce((sum, { count, result }) => sum + (count ?? result), 0);
  }
}

/** @implements {RollLike} */
class Roll {
  /** @param {Die} die */
  constructor(die) {
    this.dice = [die];
    this.total = die.total;
  }

  /** @param {Die[]} terms */
  static fromTerms([die, ...others]) {
    if (!(die instanceof Die) || others.length > 0) throw new Error('Give a Roll one Die.');
    return new Roll(die);
  }
}

/** @type {typeof foundry.utils.escapeHTML} */
const escapeHTML = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** One user's Foundry: the globals that a macro sees, and what it has shown. */
export function foundryStandIn({ isActiveGM = true } = {}) {
  /** @type {ChatMessage.CreateData[]} */
  const chat = [];
  /** @type {string[]} */
  const notices = [];
  /** @type {Map<string, number>} */
  const flags = new Map();

  /** @param {Parameters<typeof ui.notifications.warn>[0]} message */
  const notify = (message) => notices.push(String(message));

  const globals = {
    Roll,
    foundry: { dice: { terms: { Die } }, utils: { escapeHTML } },
    ChatMessage: {
      /** @param {ChatMessage.CreateData} data */
      async create(data) {
        if ([data.rolls].flat().some((roll) => roll instanceof Roll && roll.total === undefined)) {
          throw new Error("A message's rolls must be evaluated.");
        }
        chat.push(data);
      },
    },
    game: {
      user: {
        /** @type {User['isActiveGM']} */
        isActiveGM,
        /** @type {(scope: 'world', key: string) => number | undefined} */
        getFlag: (scope, key) => flags.get(`${scope}.${key}`),
        /** @type {(scope: 'world', key: string, value: number) => Promise<unknown>} */
        setFlag: async (scope, key, value) => flags.set(`${scope}.${key}`, value),
      },
    },
    ui: { notifications: { warn: notify, error: notify } },
  };
  return { globals, chat, notices };
}
