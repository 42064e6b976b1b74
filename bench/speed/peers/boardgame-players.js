import clients from 'boardgame.io/dist/cjs/client.js';
import transports from 'boardgame.io/dist/cjs/multiplayer.js';
import { inParallel } from '../measure.js';
import { skirmish } from './skirmish.js';
import { ask } from '../servers.js';

/** About as many as a battle has orders. */
const MOVES_A_MATCH = 50;

function until(client, holds) {
  return new Promise((resolve) => {
    const unsubscribe = client.subscribe((state) => {
      if (state && holds(state)) resolve(queueMicrotask(() => unsubscribe()));
    });
  });
}

async function join(url, matchID, playerID) {
  const { playerCredentials: credentials } = await ask(
    'POST',
    `${url}/games/${skirmish.name}/${matchID}/join`,
    { body: { playerID, playerName: `Player ${playerID}` } },
  );
  return { matchID, playerID, credentials };
}

async function connect(url, seat) {
  const multiplayer = transports.SocketIO({
    server: url,
    socketOpts: { transports: ['websocket'], forceNew: true },
  });
  const client = clients.Client({ game: skirmish, multiplayer, debug: false, ...seat });
  client.start();
  await until(client, (state) => state.isConnected);
  return client;
}

async function startMatch(url) {
  const { matchID } = await ask('POST', `${url}/games/${skirmish.name}/create`, {
    body: { numPlayers: 2 },
  });
  // With a stored match, it can lose a player who joins while another connects.
  const seats = [await join(url, matchID, '0'), await join(url, matchID, '1')];
  return [await connect(url, seats[0]), await connect(url, seats[1])];
}

async function play(players) {
  for (let move = 0; move < MOVES_A_MATCH; move++) {
    const seen = players.map((player) => until(player, (state) => state._stateID > move));
    players[move % 2].moves.seal({ successes: move % 3 });
    await Promise.all(seen);
  }
}

/** Joining and leaving a match are not timed, as creating a battle is not. */
export function wholeMatches({ pid, url }) {
  let matches = [];
  function leave() {
    for (const player of matches.flat()) player.stop();
  }
  return {
    pids: [pid],
    leave,
    async prepare() {
      leave();
      matches = await inParallel(() => startMatch(url));
    },
    async work() {
      await Promise.all(matches.map(play));
      return matches.length * MOVES_A_MATCH;
    },
  };
}
