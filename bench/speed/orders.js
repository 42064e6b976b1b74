import { wholeBattles } from './battle.js';
import { boardgameMoves } from './boardgame.js';
import { compare, judge } from './measure.js';
import { withPeer, withService } from './servers.js';

export async function order() {
  const result = await withService((service) =>
    withPeer('boardgame', (peer) => {
      const moves = boardgameMoves(peer);
      return compare(wholeBattles(service), moves, { warmUps: 10, turns: 11 }).finally(moves.leave);
    }),
  );
  const names = ['an order over REST, on disk in SQLite', 'a boardgame.io move, in memory'];
  judge(names, result, { must: 2, aim: 1 });
}
