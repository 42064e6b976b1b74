import { PostgresStore } from 'bgio-postgres';
import boardgame from 'boardgame.io/dist/cjs/server.js';
import { skirmish } from './skirmish.js';

const STORES = {
  memory: () => undefined,
  flatfile: (dir) => new boardgame.FlatFile({ dir }),
  // Sequelize would otherwise print every statement.
  postgres: (url) => new PostgresStore(url, { logging: false }),
};

const [store, place] = process.argv.slice(2);
const server = boardgame.Server({ games: [skirmish], origins: false, db: STORES[store](place) });
// It hands `port` to `listen` as it is, which is the one way to keep it on loopback.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
process.send(appServer.address().port);
