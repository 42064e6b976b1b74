/** The model of orders given ahead. */
export class Plans {
  /** By army, in the order given: `{ entries, by }`. */
  held = new Map();

  constructor(model) {
    this.model = model;
  }

  give({ army: key, body: { rounds } }, by) {
    const { model } = this;
    const army = model.army(key);
    if (rounds.some(({ round }) => round > model.state.round + 1)) return 'phase_not_open';
    const entries = rounds.flatMap(({ round, ...orders }) =>
      model.phaseNames
        .filter((phase) => orders[phase])
        .map((phase) => ({ at: { round, phase }, army: key, body: orders[phase] })),
    );
    const past = entries.filter(({ at }) => model.stoodAt(at)?.has(key));
    if (past.some((entry) => model.order(entry, by))) return 'phase_closed';
    if (model.state.outcome) return past.length > 0 ? undefined : 'battle_finished';
    if (army.status !== 'fighting' || army.doctrine) return 'not_awaited';
    if (entries.some(({ at, body }) => model.isClaim(at, body, by))) return 'forbidden';

    const due = model.parties.includes(army) && entries.find(({ at }) => model.isOpen(at));
    const refusal = due && model.refusalOf(due, by);
    if (refusal) return refusal;

    this.held.delete(key);
    this.held.set(key, { entries, by });
    if (due) model.order(due, by);
  }

  /** As a phase opens. */
  follow() {
    const { model } = this;
    for (const [key, { entries, by }] of this.held) {
      const due = entries.find(({ at }) => model.isOpen(at));
      const isAwaited = model.awaited.includes(model.army(key));
      if (due && isAwaited && model.order(due, by)) this.held.delete(key);
    }
  }

  /** The moments that an army's plan still has orders for. */
  leftOf(key) {
    const { model } = this;
    const entries = model.state.outcome ? [] : (this.held.get(key)?.entries ?? []);
    return entries
      .filter(({ at }) => model.stepsTo(at) > 0)
      .map(({ at }) => `${at.round}/${at.phase}`);
  }
}
