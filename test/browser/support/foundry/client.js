// A stand-in for as much of Foundry's client as the module uses. It runs in the browser.
/* global document, location, window */

const socket = new WebSocket(`ws://${location.host}/${location.search}`);
const awaited = new Map();
const hooks = [];
const registered = new Map();
const world = await new Promise((resolve) => {
  socket.onmessage = ({ data }) => resolve(JSON.parse(data));
});

const call = (hook, ...args) => hooks.forEach(([name, run]) => name === hook && run(...args));
const listen = (name, run) => hooks.push([name, run]);

function request(action, data) {
  const id = Math.random();
  socket.send(JSON.stringify({ id, action, data }));
  return new Promise((resolve, reject) => awaited.set(id, { resolve, reject }));
}

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** Chat takes HTML, as Foundry's does. */
function showMessage({ flavor, content, rolls }) {
  const dice = rolls.map(({ formula, total }) => `<samp>${formula} = ${total}</samp>`).join('');
  const chat = document.querySelector('#chat');
  add(chat, 'li', { innerHTML: (flavor ?? content) + dice }).scrollIntoView();
}

const NEWS = {
  answer: ({ id, error }) => awaited.get(id)[error ? 'reject' : 'resolve'](new Error(error)),
  presence({ id, active }) {
    world.users.find((user) => user.id === id).active = active;
    call('userConnected');
  },
  setting({ key, value }) {
    world.settings[key] = value;
    registered.get(key).onChange?.(value);
  },
  create({ collection, entry }) {
    world[collection].push(entry);
    if (collection === 'messages') showMessage(entry);
  },
  actor: (actor) =>
    Object.assign(
      world.actors.find(({ id }) => id === actor.id),
      actor,
    ),
  // As in version 13, the handler is not told who asks.
  async query({ id, name, data }) {
    const answer = await window.CONFIG.queries[name](data).catch(String);
    socket.send(JSON.stringify({ id, action: 'reply', data: answer }));
  },
};

const windows = new Set();

class ApplicationV2 extends EventTarget {
  constructor(options) {
    super();
    this.options = options;
  }

  async render() {
    const { window: frame, position } = this.options;
    windows.add(this);
    this.element = add(document.body, 'section', { className: 'window', ariaLabel: frame.title });
    Object.assign(this.element.style, { width: `${position.width}px` });
    Object.assign(this.element.style, { height: `${position.height}px` });
    const header = add(this.element, 'header', { textContent: frame.title });
    add(header, 'button', { textContent: 'Close', onclick: () => this.close() });
    this._replaceHTML(await this._renderHTML(), add(this.element, 'div', { className: 'content' }));
  }

  async close() {
    if (!windows.delete(this)) return;
    this.element.remove();
    this.dispatchEvent(new Event('close'));
  }

  async maximize() {}

  bringToFront() {}
}

/** Foundry's rule for whether a key belongs to the focused element. */
function keepsItsKeys({ dataset, tagName, form }) {
  if (dataset.keyboardFocus !== undefined) return dataset.keyboardFocus !== 'false';
  return tagName === 'BUTTON' ? form !== null : ['INPUT', 'SELECT', 'TEXTAREA'].includes(tagName);
}

/** Three of Foundry's own bindings. Tab goes round the tokens on its canvas. */
const KEYS = {
  Space: () => (window.game.paused = !window.game.paused),
  Escape: () => windows.forEach((each) => each.close({ closeKey: true })),
  Tab() {},
};

window.addEventListener('keydown', (event) => {
  if (!KEYS[event.code] || keepsItsKeys(document.activeElement)) return;
  event.preventDefault();
  KEYS[event.code]();
});

class Die {
  constructor(data) {
    if (data.results.length === 0) throw new Error('A message’s rolls must be evaluated.');
    Object.assign(this, data);
  }
}

function fromTerms([die, ...others]) {
  if (!(die instanceof Die) || others.length > 0) throw new Error('Give a Roll one Die.');
  const active = die.results.filter((each) => each.active);
  const total = active.reduce((sum, { count, result }) => sum + (count ?? result), 0);
  return { formula: `${die.number}d${die.faces}`, total };
}

const collectionOf = (entries) => ({
  contents: entries,
  filter: (test) => entries.filter(test),
  get: (id) => entries.find((entry) => entry.id === id),
  has: (id) => entries.some((entry) => entry._id === id),
});

const creator = (collection) => ({
  create: (entry, { keepId }) =>
    request('create', { collection, entry: keepId ? entry : { ...entry, _id: null } }),
});

for (const user of world.users) {
  user.isSelf = user.id === world.me;
  user.hasPermission = (permission) => !user.denied?.includes(permission);
  user.query = async (name, data) => {
    if (!window.game.user.hasPermission('QUERY_USER')) throw new Error('You may not query users.');
    if (!user.active) throw new Error('That user is not online.');
    return request('query', { to: user.id, name, data });
  };
  Object.defineProperty(user, 'isActiveGM', {
    get: () => user === world.users.find(({ isGM, active }) => isGM && active),
  });
}

for (const actor of world.actors) {
  actor.testUserPermission = ({ id, isGM }) => isGM || actor.owner === id;
  actor.update = (changes) => request('update', { id: actor.id, changes });
}

const settings = {
  register: (module, name, config) => registered.set(`${module}.${name}`, config),
  get(module, name) {
    const key = `${module}.${name}`;
    const { scope, default: fallback } = registered.get(key);
    return (
      (scope === 'client' ? JSON.parse(localStorage.getItem(key)) : world.settings[key]) ?? fallback
    );
  },
  async set(module, name, value) {
    const key = `${module}.${name}`;
    if (registered.get(key).scope === 'client') localStorage.setItem(key, JSON.stringify(value));
    else await request('setting', { key, value });
  },
};

const escapeHTML = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const notify = (innerHTML) => add(document.querySelector('#notices'), 'p', { innerHTML });

Object.assign(window, {
  CONFIG: { queries: {} },
  Hooks: { on: listen, once: listen },
  Roll: { fromTerms },
  ChatMessage: creator('messages'),
  JournalEntry: creator('journal'),
  foundry: {
    applications: { api: { ApplicationV2 } },
    dice: { terms: { Die } },
    utils: { escapeHTML },
  },
  ui: { notifications: { info: notify, error: notify } },
  game: {
    paused: false,
    system: { id: world.system },
    modules: new Map([[world.manifest.id, world.manifest]]),
    user: world.users.find(({ isSelf }) => isSelf),
    users: collectionOf(world.users),
    actors: collectionOf(world.actors),
    messages: collectionOf(world.messages),
    journal: collectionOf(world.journal),
    settings,
  },
});

// What happens while the module loads is heard afterwards, but a query finds nobody to take it.
const backlog = [];
const hear = ({ data }) => Object.entries(JSON.parse(data)).forEach(([news, of]) => NEWS[news](of));
socket.onmessage = (message) => JSON.parse(message.data).query ?? backlog.push(message);
for (const script of world.manifest.esmodules) await import(`/modules/${script}`);
call('init');
world.messages.forEach(showMessage);
socket.onmessage = hear;
backlog.forEach(hear);
call('renderActorDirectory', {}, document.querySelector('#actors'));
call('ready');
call('renderActorDirectory', {}, document.querySelector('#actors'));
