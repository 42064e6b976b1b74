import { rollAtTable, rollsAtTable, serverDie } from './dice.js';

const speaksFor = ({ role, army, hero }, key, own) =>
  role === 'gm' || (army === own.key && (role === 'army' || hero === key));

const countsFor = (deed, { key }, purpose) =>
  deed.army === key && deed.status === 'granted' && deed.for === purpose;

/** The model of heroes, their deeds and notes. Its commands answer as the battle's do. */
export class Party {
  /** By hero: when it joined, the armies that it has left, and its wounds since it was `unhurt`. */
  #careers = new Map();

  constructor(model) {
    this.model = model;
  }

  get deeds() {
    return this.model.state.deeds;
  }

  armyOf(hero) {
    return this.model.state.armies.find(({ heroes }) => heroes.some(({ key }) => key === hero));
  }

  heroOf(key) {
    return this.armyOf(key)?.heroes.find((hero) => hero.key === key);
  }

  #careerOf(key) {
    if (!this.#careers.has(key)) {
      this.#careers.set(key, { since: 0, former: [], unhurt: 'fit', wounds: [] });
    }
    return this.#careers.get(key);
  }

  addHero({ army: key, body }) {
    const { model } = this;
    if (model.state.outcome) return 'battle_finished';
    if (this.armyOf(body.key)) return 'invalid_input';
    model.army(key).heroes.push({ key: body.key, name: body.key, condition: 'fit' });
    this.#careers.delete(body.key);
    this.#careerOf(body.key).since = model.version;
    model.log.push(`hero_joined ${key}`);
  }

  removeHero({ hero }) {
    const army = this.armyOf(hero);
    if (!army) return 'not_found';
    army.heroes = army.heroes.filter(({ key }) => key !== hero);
    this.model.wait.readyHeroes.delete(hero);
    this.#set(hero, null, `hero_removed ${army.key}`);
  }

  patchHero({ hero: key, body: { army: to, condition } }) {
    const [hero, from] = [this.heroOf(key), this.armyOf(key)];
    const army = to ? this.model.army(to) : from;
    if (!hero || !army) return 'not_found';
    const career = this.#careerOf(key);
    if (condition) {
      hero.condition = condition;
      Object.assign(career, { unhurt: condition, wounds: [] });
    }
    if (army !== from) {
      from.heroes = from.heroes.filter((other) => other !== hero);
      army.heroes.push(hero);
      career.former.push(from.key);
    }
    const deed = army === from && this.deeds.find((each) => each.hero === key);
    this.#set(key, deed, `hero_changed ${army.key}`);
  }

  ready({ round, body: { hero = null } }, seat) {
    const { wait } = this.model;
    const key = hero ?? seat.hero;
    if (!key) return seat.role === 'gm' ? wait.moveOn(round) : 'invalid_input';
    const army = this.armyOf(key);
    if (!army) return 'not_found';
    return speaksFor(seat, key, army) ? wait.markReady(round, key, army) : 'forbidden';
  }

  note(command, { army }) {
    this.model.log.push(army ? `note_added ${army}` : 'note_added');
  }

  deed({ body: { hero, check = null, for: purpose = 'battle' } }, seat) {
    const { state, game, version } = this.model;
    const army = this.armyOf(hero);
    if (!army) return 'not_found';
    if (!speaksFor(seat, hero, army)) return 'forbidden';
    if (state.outcome) return 'battle_finished';
    if (army.status !== 'fighting') return 'not_awaited';
    if (this.heroOf(hero).condition === 'down') return 'illegal_order';
    if (this.binds(this.deeds.find((deed) => deed.hero === hero)) && seat.role !== 'gm')
      return 'deed_closed';
    const isRival = (deed) => deed.army === army.key && deed.hero !== hero && !deed.check;
    const isRationed = state.stakes === 'perilous' && !check && seat.role !== 'gm';
    if (isRationed && this.deeds.some(isRival)) return 'illegal_order';

    const status = state.bonuses === 'ruled' ? 'proposed' : 'granted';
    const deed = { id: version + 1, hero, army: army.key, status, worth: game.deedWorth, check };
    return this.#stand(
      { ...deed, for: purpose, round: state.round, luck: 1, isRolled: false },
      'deed_proposed',
    );
  }

  ruleOnDeed({ deed: id, body: { granted, worth } }) {
    const deed = this.deeds.find((each) => each.id === id);
    const refusal = this.#closed(id, deed);
    if (refusal) return refusal;
    if (!granted) return this.#set(deed.hero, null, `deed_ruled ${deed.army}`);
    if (deed.status === 'proposed' && this.heroOf(deed.hero).condition === 'down')
      return 'illegal_order';

    const ruled = { ...deed, status: 'granted', worth: worth ? worth * deed.luck : deed.worth };
    if (deed.status === 'granted' && ruled.worth === deed.worth) return;
    return this.#stand(ruled, 'deed_ruled');
  }

  withdrawDeed({ deed: id }, seat) {
    const deed = this.deeds.find((each) => each.id === id);
    const refusal = this.#closed(id, deed);
    if (refusal) return refusal;
    if (!speaksFor(seat, deed.hero, this.model.army(deed.army))) return 'forbidden';
    if (this.binds(deed) && seat.role !== 'gm') return 'deed_closed';
    this.#set(deed.hero, null, `deed_withdrawn ${deed.army}`);
  }

  /** Whether a deed's dice have fallen, so that no player may be rid of it. */
  binds(deed) {
    const hasLapsed = deed?.for === 'morale' && deed.round < this.model.state.round;
    return Boolean(deed?.isRolled || deed?.check?.faces) && !hasLapsed;
  }

  /** Takes out what the armies' roll has used, and gives it. */
  spend(armies, purpose) {
    const { state } = this.model;
    const spent = this.deeds.filter((deed) =>
      armies.some((army) => countsFor(deed, army, purpose)),
    );
    state.deeds = this.deeds.filter((deed) => !spent.includes(deed));
    return spent;
  }

  /** Carries the heroes of `later` back to the model's state, with the deeds spent there. */
  rewindFrom(later, spent = []) {
    const { state } = this.model;
    for (const army of state.armies) army.heroes = [];
    for (const { key, heroes } of later.armies) {
      for (const hero of heroes) {
        const served = [...this.#careerOf(hero.key).former, key];
        served
          .map((each) => this.model.army(each))
          .findLast(Boolean)
          ?.heroes.push(hero);
      }
    }
    const unspent = this.deeds.filter((deed) => !spent.some(({ hero }) => hero === deed.hero));
    state.deeds = [...unspent, ...spent]
      .filter(
        ({ id, hero, army }) => this.armyOf(hero)?.key === army && id > this.#careerOf(hero).since,
      )
      .sort((a, b) => a.id - b.id);
    this.#undoWounds(state.deeds.filter((deed) => spent.includes(deed)));
  }

  /** A wound's `at` counts the phases played when it was dealt, or when its deed was put back. */
  #undoWounds(putBack) {
    const played = this.model.history.length;
    for (const [key, career] of this.#careers) {
      for (const wound of career.wounds) {
        if (putBack.some(({ id }) => id === wound.id)) wound.at = Math.min(wound.at, played);
      }
      career.wounds = career.wounds.filter(({ at }) => at <= played);
      const hero = this.heroOf(key);
      if (hero) hero.condition = career.wounds.at(-1)?.condition ?? career.unhurt;
    }
  }

  #hurt({ id, hero: key, army }, luck) {
    const { state, history, log } = this.model;
    if (state.stakes !== 'perilous' || luck > 0) return;
    const hero = this.heroOf(key);
    hero.condition = luck === 0 && hero.condition === 'fit' ? 'wounded' : 'down';
    this.#careerOf(key).wounds.push({ id, at: history.length, condition: hero.condition });
    log.push(`hero_hurt ${army}`);
  }

  #closed(id, deed) {
    if (id > this.model.version) return 'not_found';
    if (!deed) return 'deed_closed';
    if (this.model.state.outcome) return 'battle_finished';
  }

  #stand(deed, type) {
    const { state, game, seed, log, attempts } = this.model;
    const { check, hero, army } = deed;
    const isDue = check && !deed.isRolled && deed.status === 'granted';
    const roll = (die) => game.deedLuck(check, die);
    const atTable = rollsAtTable(this.model.army(army));
    if (isDue || (check?.faces && !deed.isRolled)) {
      const fits = atTable ? rollAtTable(check.faces ?? [], roll).fits : !check.faces;
      if (!fits) return 'bad_faces';
    }
    if (!isDue) return this.#set(hero, deed, `${type} ${army}`);

    const attempt = (attempts[hero] = (attempts[hero] ?? 0) + 1);
    const label = `${state.round}/${state.phase}/${army}/deed/${hero}`;
    const luck = atTable
      ? rollAtTable(check.faces, roll).result
      : roll(serverDie(seed, attempt > 1 ? `${label}/${attempt}` : label));
    const rolled = { ...deed, luck, worth: deed.worth * luck, round: state.round, isRolled: true };
    this.#set(hero, rolled, `${type} ${army}`);
    log.push(`deed_rolled ${army}`);
    this.#hurt(deed, luck);
  }

  #set(hero, deed, line) {
    const { model } = this;
    const others = this.deeds.filter((each) => each.hero !== hero);
    model.state.deeds = (deed ? [...others, deed] : others).sort((a, b) => a.id - b.id);
    model.log.push(line);
    model.unsealIllegal();
  }
}

export const worthTo = ({ deeds }, army, purpose = 'battle') =>
  deeds
    .filter((deed) => countsFor(deed, army, purpose))
    .reduce((total, { worth }) => total + worth, 0);
