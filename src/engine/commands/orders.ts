import {
  checkRetry,
  concede,
  type OrderAddress,
  sealOrder,
  withdrawOrder,
} from '../../rules/battle/orders.js';
import { entriesOf, givePlan, type PlannedRound } from '../../rules/battle/plans/give.js';
import { awaited } from '../../rules/battle/play.js';
import { isOpen } from '../../rules/battle/round.js';
import type { Order } from '../../rules/battle/ruleset.js';
import { armyOf, isFighting } from '../../rules/battle/state.js';
import { timeOut } from '../../rules/battle/turn-limit.js';
import { pastSteps, stoodAt } from '../history.js';
import { commandingRole } from '../seats.js';
import { always, handler, type Situation } from './handler.js';

function isAwaited(at: OrderAddress, { ruleset, play: { state, sealed } }: Situation): boolean {
  return isOpen(state, at) && awaited(ruleset, state, sealed).some(({ key }) => key === at.army);
}

export const ORDER_COMMANDS = {
  seal: handler<{ at: OrderAddress; order: Order }>({
    access: 'army',
    needs: ({ at }, ruleset, state) => ({ stood: pastSteps(ruleset, state, [at]) }),
    essential: ({ at }, situation) => isAwaited(at, situation),
    decide({ at, order }, { ruleset, play, actor, history }) {
      const { key } = armyOf(play.state, at.army);
      if (isOpen(play.state, at))
        return sealOrder(ruleset, play, key, order, commandingRole(actor));
      checkRetry(ruleset, play.state, at, order, stoodAt(ruleset, history, at));
      return play;
    },
  }),

  withdraw: handler<{ at: OrderAddress }>({
    access: 'army',
    needs: ({ at }, ruleset, state) => ({ stood: pastSteps(ruleset, state, [at]) }),
    decide({ at }, { ruleset, play, actor, history }) {
      const revealed = stoodAt(ruleset, history, at) !== null;
      return withdrawOrder(ruleset, play, at, commandingRole(actor), revealed);
    },
  }),

  plan: handler<{ army: string; rounds: readonly PlannedRound[] }>({
    access: 'army',
    needs: ({ rounds }, ruleset, state) => ({
      stood: pastSteps(ruleset, state, entriesOf(ruleset, state, rounds)),
    }),
    essential: ({ army, rounds }, situation) =>
      entriesOf(situation.ruleset, situation.play.state, rounds).some((entry) =>
        isAwaited({ ...entry, army }, situation),
      ),
    decide({ army, rounds }, { ruleset, play, actor, history }) {
      const { state } = play;
      const entries = entriesOf(ruleset, state, rounds);
      let repeats = false;
      // As with a single order, one for a past phase passes only if it is the one that stood.
      for (const entry of entries) {
        const stood = stoodAt(ruleset, history, entry);
        if (!stood?.some((order) => order.army === army)) continue;
        checkRetry(ruleset, state, { ...entry, army }, entry.order, stood);
        repeats = true;
      }
      if (repeats && state.outcome) return play;
      return givePlan(ruleset, play, army, entries, commandingRole(actor));
    },
  }),

  concede: handler<{ army: string }>({
    access: 'army',
    whenFull: 'ending',
    essential: ({ army }, { play }) => isFighting(armyOf(play.state, army)),
    decide: ({ army }, { ruleset, play, actor }) =>
      concede(ruleset, play, army, commandingRole(actor)),
  }),

  timeOut: handler({
    access: 'gm',
    essential: always,
    decide(_command, { ruleset, strategist, play, record: { clock }, now }) {
      if (!clock?.deadline || Date.parse(clock.deadline) > now) return play;
      return timeOut(ruleset, strategist, play, clock.turnLimit.doctrine);
    },
  }),
};
