/** The model of what generals wait for, in one phase. */
export class Wait {
  readyHeroes = new Set();
  #isOver;

  constructor(model) {
    this.model = model;
    this.#isOver = model.state.phase !== model.phaseNames[0];
  }

  /** Each general who still holds back, with its `late` heroes. With none it lacks the game master. */
  get holds() {
    const { state, fighting } = this.model;
    if (this.#isOver || state.outcome) return [];
    const generals = fighting
      .filter(({ doctrine }) => doctrine)
      .map(({ key, heroes }) => {
        const party = heroes
          .filter(({ condition }) => condition !== 'down')
          .map((hero) => hero.key);
        return { key, party, late: party.filter((hero) => !this.readyHeroes.has(hero)) };
      });
    const wouldRunOn =
      generals.length === fighting.length && generals.every(({ party }) => party.length === 0);
    if (wouldRunOn) return state.armies.some(({ heroes }) => heroes.length > 0) ? generals : [];

    const isUnruled = (hero) =>
      state.deeds.some((deed) => deed.hero === hero && deed.status === 'proposed');
    return generals.filter(({ party, late }) => late.length > 0 || party.some(isUnruled));
  }

  moveOn(round) {
    const refusal = this.#untimely(round);
    if (refusal || round < this.model.state.round || this.holds.length === 0) return refusal;
    this.#isOver = true;
    this.model.log.push('hero_ready');
  }

  markReady(round, hero, army) {
    const { state, party, log } = this.model;
    const refusal = this.#untimely(round);
    if (refusal || round < state.round) return refusal;
    const serves = army.doctrine && army.status === 'fighting';
    if (!serves || party.heroOf(hero).condition === 'down') return 'not_awaited';
    if (this.#isOver || this.readyHeroes.has(hero)) return;
    this.readyHeroes.add(hero);
    log.push(`hero_ready ${army.key}`);
  }

  #untimely(round) {
    const { state } = this.model;
    if (round < state.round) return;
    if (state.outcome) return 'battle_finished';
    if (round > state.round) return 'phase_not_open';
  }
}
