import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { unzipSync } from 'fflate';
import { WebSocketServer } from 'ws';
import { OTHER_SITE } from '../browser.js';

const own = (name) => readFileSync(new URL(name, import.meta.url));

/** What Install Module does with an address. */
async function install(address) {
  const { download } = await (await fetch(address)).json();
  return unzipSync(new Uint8Array(await (await fetch(download)).arrayBuffer()));
}

function setPath(target, path, value) {
  const steps = path.split('.');
  const last = steps.pop();
  steps.reduce((parent, step) => (parent[step] ??= {}), target)[last] = value;
}

/**
 * A stand-in for Foundry's server, with the module installed from the service. Like Foundry it
 * tells everyone of every setting and document, and only its addressee of a query.
 */
export async function startFoundry(service, { system, users, actors }) {
  const files = await install(`${service.url}/foundry/module.json`);
  const manifest = JSON.parse(Buffer.from(files['module.json']));
  // Browsers here call the service by a name, so that it is another site than this one.
  manifest.url = manifest.url.replace('127.0.0.1', service.name);
  const world = structuredClone({ system, actors, settings: {}, messages: [], journal: [] });
  const sockets = new Map();
  const queries = new Map();
  /** Everything that each user's browser was ever sent. */
  const heard = Object.fromEntries(users.map(({ id }) => [id, '']));

  function send(user, news) {
    heard[user] += JSON.stringify(news);
    sockets.get(user)?.send(JSON.stringify(news));
  }

  function broadcast(news, except) {
    for (const user of sockets.keys()) if (user !== except) send(user, news);
  }

  const actions = {
    setting({ key, value }, from) {
      if (!from.isGM) throw new Error('Only a game master changes the world’s settings.');
      world.settings[key] = value;
      broadcast({ setting: { key, value } });
    },
    // A repeated id is let in, so that a test sees it.
    create({ collection, entry }) {
      if (!/^[a-z\d]{16}$/i.test(entry._id)) throw new Error('That is no id.');
      world[collection].push(entry);
      broadcast({ create: { collection, entry } });
    },
    update({ id, changes }) {
      const actor = world.actors.find((each) => each.id === id);
      for (const [path, value] of Object.entries(changes)) setPath(actor, path, value);
      broadcast({ actor });
    },
    query({ to, name, data }, _from, id) {
      send(to, { query: { id, name, data } });
      return new Promise((resolve, reject) => {
        queries.set(id, resolve);
        setTimeout(reject, 5000, new Error('The query timed out.')).unref();
      });
    },
    reply: (answer, _from, id) => queries.get(id)(answer),
  };

  const server = createServer(({ url }, response) => {
    const script = url === '/client.js' ? own('client.js') : files[url.replace('/modules/', '')];
    response.setHeader('Content-Type', script ? 'text/javascript' : 'text/html');
    response.end(script ?? own('game.html'));
  });

  new WebSocketServer({ server }).on('connection', (socket, { url }) => {
    const user = users.find(({ id }) => url.endsWith(`?user=${id}`));
    sockets.set(user.id, socket);
    const present = users.map((each) => ({ ...each, active: sockets.has(each.id) }));
    send(user.id, { ...world, manifest, me: user.id, users: present });
    broadcast({ presence: { id: user.id, active: true } }, user.id);

    socket.on('message', async (text) => {
      const { id, action, data } = JSON.parse(text);
      const answer = { id };
      try {
        answer.value = await actions[action](data, user, id);
      } catch ({ message }) {
        answer.error = message;
      }
      if (action !== 'reply' && sockets.get(user.id) === socket) send(user.id, { answer });
    });
    socket.on('close', () => {
      if (sockets.get(user.id) !== socket) return;
      sockets.delete(user.id);
      broadcast({ presence: { id: user.id, active: false } });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    world,
    heard,
    manifest,
    addressFor: (user) => `http://${OTHER_SITE}:${server.address().port}/?user=${user}`,
    updateActor: (id, changes) => actions.update({ id, changes }),
    stop: () => server.close(),
  };
}
