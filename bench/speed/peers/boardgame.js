import boardgame from 'boardgame.io/dist/cjs/server.js';
import { skirmish } from './skirmish.js';

const server = boardgame.Server({ games: [skirmish], origins: false });
// It hands `port` to `listen` as it is, which is the one way to keep it on loopback.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
process.send(appServer.address().port);
