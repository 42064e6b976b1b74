import { note } from '../report.js';
import { wholeBattles } from './battle.js';
import { boardgameMoves } from './boardgame.js';
import { AT_ONCE, compare, judge, micros } from './measure.js';
import { withPeer, withService } from './servers.js';

function ordersBesideMoves(service, peer, atOnce, turns) {
  const moves = boardgameMoves(peer, atOnce);
  return compare(wholeBattles(service, atOnce), moves, turns).finally(moves.leave);
}

export function order() {
  return withService((service) =>
    withPeer('boardgame', async (peer) => {
      const busy = await ordersBesideMoves(service, peer, AT_ONCE, { warmUps: 14, turns: 11 });
      const names = ['an order over REST, on disk in SQLite', 'a boardgame.io move, in memory'];
      judge(names, busy, { must: 2.5, aim: 1 });

      // With no other order to share it, each pays for a whole commit.
      const alone = await ordersBesideMoves(service, peer, 1, { turns: 21 });
      note('  an order, with one battle at a time', micros(alone.costs[0]));
      note('  a move, with one match at a time', micros(alone.costs[1]));
      note('  ratio', alone.ratio.toPrecision(3));
    }),
  );
}
