/** The least of a battle, as a boardgame.io game: both seal an order, then each takes losses. */
export const skirmish = {
  name: 'skirmish',
  setup: () => ({ strength: [5000, 4200], sealed: [null, null] }),
  playerView: ({ G }) => ({ ...G, sealed: G.sealed.map((order) => order !== null) }),
  turn: { activePlayers: { all: 'sealing' } },
  moves: {
    seal: {
      client: false,
      redact: true,
      move({ G, playerID, random, events }, order) {
        G.sealed[playerID] = order;
        if (G.sealed.includes(null)) return;
        G.strength = G.strength.map((men, army) => men - random.D10() - G.sealed[army].successes);
        G.sealed = [null, null];
        events.endTurn();
      },
    },
  },
};
