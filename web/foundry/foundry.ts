// The only file that touches Foundry. .ci/foundry checks it against Foundry's published types.
import { Council } from './council.js';
import type { Letter, Settings, Vtt, VttWindow, WindowPlan } from './vtt.js';

declare global {
  interface SettingConfig {
    'warcouncil.battle': Settings['battle'];
    'warcouncil.progress': Settings['progress'];
    'warcouncil.keyrings': Settings['keyrings'];
  }

  // eslint-disable-next-line @typescript-eslint/no-namespace -- Foundry's types are extended so.
  namespace CONFIG {
    interface Queries {
      'warcouncil.letter': (letter: Letter) => Promise<void>;
    }
  }
}

const ID = 'warcouncil';
const QUERY = 'warcouncil.letter';
const QUERY_TIMEOUT_MS = 5000;

function openWindow({ title, content, width, height, onClose }: WindowPlan): VttWindow {
  class Pane extends foundry.applications.api.ApplicationV2 {
    protected _renderHTML(): Promise<HTMLElement> {
      return Promise.resolve(content);
    }

    protected _replaceHTML(result: HTMLElement, frame: HTMLElement): void {
      frame.replaceChildren(result);
    }

    /** Escape closes every window at once, and with these would go whatever was filled in. */
    override async close(options?: { closeKey?: boolean }): Promise<this> {
      return options?.closeKey ? this : super.close(options);
    }

    /** Version 14 can move a pane to a browser window of its own, out of the module's hearing. */
    protected _canDetach(): boolean {
      return false;
    }
  }

  const pane = new Pane({
    window: { title, resizable: true },
    position: { width, height: height ?? 'auto' },
  });
  pane.addEventListener('close', () => onClose?.());
  void pane.render({ force: true });
  return {
    raise: () => void pane.maximize().then(() => pane.bringToFront()),
    close: () => void pane.close(),
  };
}

const connect = (): Vtt => ({
  service: game.modules.get(ID)?.url ?? '',
  system: game.system.id,
  me: game.user,
  isActiveGM: () => game.user.isActiveGM,
  othersOnline: () => game.users.filter(({ active, isSelf }) => active && !isSelf),
  maySend: () => game.user.hasPermission('QUERY_USER'),
  async send(to, letter) {
    await game.users.get(to.id)?.query(QUERY, letter, { timeout: QUERY_TIMEOUT_MS });
  },

  actors: () => game.actors.contents,
  owns(person, actor) {
    const user = game.users.get(person.id);
    return user !== undefined && game.actors.get(actor)?.testUserPermission(user, 'OWNER') === true;
  },
  async updateActor(actor, changes) {
    await game.actors.get(actor)?.update(changes);
  },

  read: (name) => game.settings.get(ID, name as keyof Settings) as Settings[typeof name],
  async write(name: keyof Settings, value: Settings[keyof Settings]) {
    await game.settings.set(ID, name, value);
  },

  async post({ id, html, terms }) {
    if (game.messages.has(id)) return;
    const rolls = terms.map((term) => Roll.fromTerms([new foundry.dice.terms.Die(term)]));
    const words = rolls.length > 0 ? { flavor: html } : { content: html };
    const message = { _id: id, speaker: { alias: 'Warcouncil' }, rolls, ...words };
    await ChatMessage.create(message, { keepId: true });
  },
  async saveToJournal({ id, name, html }) {
    if (game.journal.has(id)) return;
    const page = { name, type: 'text' as const, title: { show: false }, text: { content: html } };
    await JournalEntry.create({ _id: id, name, pages: [page] }, { keepId: true });
  },
  notify: (level, text) => void ui.notifications[level](foundry.utils.escapeHTML(text)),
  openWindow,
});

const ready = new Promise<Council>((resolve) => {
  Hooks.once('ready', () => resolve(new Council(connect())));
});

const catchUp = (): void => void ready.then((council) => council.catchUp());

Hooks.once('init', () => {
  const world = { scope: 'world', config: false } as const;
  game.settings.register(ID, 'battle', { ...world, type: String, default: '', onChange: catchUp });
  game.settings.register(ID, 'progress', { ...world, type: Object, default: {} });
  game.settings.register(ID, 'keyrings', { ...world, scope: 'client', type: Object, default: {} });
  CONFIG.queries[QUERY] = async (letter) => (await ready).receive(letter);
});

Hooks.once('ready', catchUp);
Hooks.on('userConnected', catchUp);
Hooks.on('renderActorDirectory', (_directory: unknown, element: HTMLElement) => {
  void ready.then((council) => council.addButtons(element));
});
