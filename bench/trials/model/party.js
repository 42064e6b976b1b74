import { rollAtTable, rollsAtTable, serverDie } from './dice.js';

const speaksFor = ({ role, army, hero }, key, own) =>
  role === 'gm' || (army === own.key && (role === 'army' || hero === key));

/** The model of heroes, their deeds and notes. Its commands answer as the battle's do. */
export class Party {
  constructor(model) {
    this.model = model;
  }

  get deeds() {
    return this.model.state.deeds;
  }

  armyOf(hero) {
    return this.model.state.armies.find(({ heroes }) => heroes.some(({ key }) => key === hero));
  }

  addHero({ army: key, body }) {
    const { model } = this;
    if (model.state.outcome) return 'battle_finished';
    if (this.armyOf(body.key)) return 'invalid_input';
    model.army(key).heroes.push({ key: body.key, name: body.key });
    model.log.push(`hero_joined ${key}`);
  }

  removeHero({ hero }) {
    const army = this.armyOf(hero);
    if (!army) return 'not_found';
    army.heroes = army.heroes.filter(({ key }) => key !== hero);
    this.#set(hero, null, `hero_removed ${army.key}`);
  }

  note(command, { army }) {
    this.model.log.push(army ? `note_added ${army}` : 'note_added');
  }

  deed({ body: { hero, check = null } }, seat) {
    const { state, game, version } = this.model;
    const army = this.armyOf(hero);
    if (!army) return 'not_found';
    if (!speaksFor(seat, hero, army)) return 'forbidden';
    if (state.outcome) return 'battle_finished';
    if (army.status !== 'fighting') return 'not_awaited';
    const standing = this.deeds.find((deed) => deed.hero === hero);
    if (standing?.isRolled && seat.role !== 'gm') return 'deed_closed';

    const status = state.bonuses === 'ruled' ? 'proposed' : 'granted';
    const deed = { id: version + 1, hero, army: army.key, status, worth: game.deedWorth, check };
    return this.#stand({ ...deed, luck: 1, isRolled: false }, 'deed_proposed');
  }

  ruleOnDeed({ deed: id, body: { granted, worth } }) {
    const deed = this.deeds.find((each) => each.id === id);
    const refusal = this.#closed(id, deed);
    if (refusal) return refusal;
    if (!granted) return this.#set(deed.hero, null, `deed_ruled ${deed.army}`);

    const ruled = { ...deed, status: 'granted', worth: worth ? worth * deed.luck : deed.worth };
    if (deed.status === 'granted' && ruled.worth === deed.worth) return;
    return this.#stand(ruled, 'deed_ruled');
  }

  withdrawDeed({ deed: id }, seat) {
    const deed = this.deeds.find((each) => each.id === id);
    const refusal = this.#closed(id, deed);
    if (refusal) return refusal;
    if (!speaksFor(seat, deed.hero, this.model.army(deed.army))) return 'forbidden';
    if (deed.isRolled && seat.role !== 'gm') return 'deed_closed';
    this.#set(deed.hero, null, `deed_withdrawn ${deed.army}`);
  }

  /** Takes out what the armies' roll has used, and gives it. */
  spend(armies) {
    const { state } = this.model;
    const spent = this.deeds.filter(
      ({ army, status }) => status === 'granted' && armies.some(({ key }) => key === army),
    );
    state.deeds = this.deeds.filter((deed) => !spent.includes(deed));
    return spent;
  }

  /** Carries the heroes of `later` back to the model's state, with the deeds spent there. */
  rewindFrom(later, spent = []) {
    const { state } = this.model;
    for (const army of state.armies) {
      army.heroes = later.armies.find(({ key }) => key === army.key).heroes;
    }
    const unspent = this.deeds.filter((deed) => !spent.some(({ hero }) => hero === deed.hero));
    state.deeds = [...unspent, ...spent]
      .filter(({ hero, army }) => this.armyOf(hero)?.key === army)
      .sort((a, b) => a.id - b.id);
  }

  #closed(id, deed) {
    if (id > this.model.version) return 'not_found';
    if (!deed) return 'deed_closed';
    if (this.model.state.outcome) return 'battle_finished';
  }

  #stand(deed, type) {
    const { state, game, seed, log } = this.model;
    const { check, hero, army } = deed;
    const isDue = check && !deed.isRolled && deed.status === 'granted';
    const roll = (die) => game.deedLuck(check, die);
    const atTable = rollsAtTable(this.model.army(army));
    if (isDue || (check?.faces && !deed.isRolled)) {
      const fits = atTable ? rollAtTable(check.faces ?? [], roll).fits : !check.faces;
      if (!fits) return 'bad_faces';
    }
    if (!isDue) return this.#set(hero, deed, `${type} ${army}`);

    const luck = atTable
      ? rollAtTable(check.faces, roll).result
      : roll(serverDie(seed, `${state.round}/${state.phase}/${army}/deed/${hero}`));
    this.#set(hero, { ...deed, luck, worth: deed.worth * luck, isRolled: true }, `${type} ${army}`);
    log.push(`deed_rolled ${army}`);
  }

  #set(hero, deed, line) {
    const { model } = this;
    const others = this.deeds.filter((each) => each.hero !== hero);
    model.state.deeds = (deed ? [...others, deed] : others).sort((a, b) => a.id - b.id);
    model.log.push(line);
    model.unsealIllegal();
  }
}

export const worthTo = ({ deeds }, { key }) =>
  deeds
    .filter(({ army, status }) => army === key && status === 'granted')
    .reduce((total, { worth }) => total + worth, 0);
