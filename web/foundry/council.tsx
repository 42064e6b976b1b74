import { render } from 'preact';
import { type Client, createClient } from 'warcouncil/client';
import { seatsOf } from '../table/embed/protocol.js';
import { readInvitation } from '../table/invite/read-invitation.js';
import type { Keyring } from '../table/service/kept-battles.js';
import { GM } from '../table/service/seats.js';
import { Herald } from './herald.js';
import { MusterForm } from './muster-form.js';
import { checkReach } from './reach.js';
import { Seats } from './seats.js';
import { setupOf } from './sheets.js';
import { TableWindow } from './table-window.js';
import type { Letter, Vtt } from './vtt.js';
import { attempt, openForm } from './windows.js';

const NO_BATTLE = 'No battle has been mustered yet.';
const NO_SEAT = 'Your seat has not reached this browser. It comes once the game master is online.';
const NO_GM_SEAT =
  'This browser has no seat at the battle. Log in from one that has, or paste the game ' +
  'master’s link under Muster a battle.';
const NO_PERMISSION =
  'Seats cannot be passed on, since your role lacks Foundry’s permission to query users. ' +
  'A game master can grant it.';
const NO_GM_LINK = 'That is not a game master’s link. Copy it from the battle’s Invite page.';

/** The module, as it runs in one user's browser. */
export class Council {
  readonly #vtt: Vtt;
  readonly #client: Client;
  readonly #seats: Seats;
  readonly #table: TableWindow;
  #herald?: Herald;

  constructor(vtt: Vtt) {
    this.#vtt = vtt;
    this.#client = createClient({ baseUrl: vtt.service });
    this.#seats = new Seats(vtt, this.#client);
    this.#table = new TableWindow(vtt, ({ type, battle, tokens }) => {
      const concernsUs = type === 'warcouncil:begun' || battle === vtt.read('battle');
      if (vtt.me.isGM && concernsUs) attempt(vtt, () => this.#adopt(battle, tokens));
    });
  }

  /** A directory is drawn again and again, with what was added to it left in place. */
  addButtons(directory: HTMLElement): void {
    if (directory.querySelector('.warcouncil')) return;
    // Outside a form, its buttons would lose their keys to Foundry.
    const bar = directory.appendChild(document.createElement('form'));
    bar.className = 'warcouncil';
    bar.style.cssText = 'flex: none; display: grid; gap: 4px; padding: 8px';
    const buttons = {
      'War table': () => this.#openTable(),
      ...(this.#vtt.me.isGM && { 'Muster a battle': () => this.#muster() }),
    };
    render(
      Object.entries(buttons).map(([label, action]) => (
        <button
          type="button"
          onClick={() => {
            attempt(this.#vtt, action);
          }}
        >
          {label}
        </button>
      )),
      bar,
    );
  }

  /** For whenever the battle, its tokens or the company may have changed. */
  catchUp(): void {
    const battle = this.#vtt.read('battle');
    const token = this.#vtt.isActiveGM() ? this.#seats.held[GM] : undefined;
    if (token !== this.#herald?.token || battle !== this.#herald?.battle) {
      this.#herald?.dismiss();
      this.#herald = token ? new Herald(this.#vtt, this.#client, battle, token) : undefined;
    }
    this.#table.keepSeated(battle, this.#seats.mine);
    void this.#seats.exchange();
    // If the service is out of reach, opening the table tries again, and says so.
    this.#carryOn().catch(() => undefined);
  }

  /** It answers nothing, since its sender is unknown. */
  async receive(letter: Letter): Promise<void> {
    const [before] = this.#seats.mine;
    if (!(await this.#seats.receive(letter))) return;
    this.catchUp();
    if (this.#seats.mine[0] === before) return;
    this.#vtt.notify('info', 'You have a seat at a battle. Press War table, in the Actors tab.');
  }

  async #carryOn(): Promise<void> {
    if (await this.#seats.carryOn()) this.catchUp();
  }

  async #openTable(): Promise<void> {
    const vtt = this.#vtt;
    if (vtt.read('battle') === '') throw new Error(NO_BATTLE);
    await checkReach(vtt.service);
    await this.#carryOn();
    await this.#seats.ask();
    const tokens = this.#seats.mine;
    if (tokens.length === 0 && !vtt.maySend()) throw new Error(NO_PERMISSION);
    if (tokens.length === 0) throw new Error(vtt.me.isGM ? NO_GM_SEAT : NO_SEAT);
    this.#table.show({ type: 'warcouncil:open', battle: vtt.read('battle'), tokens });
    await this.#herald?.offerToSettle();
  }

  async #muster(): Promise<void> {
    const vtt = this.#vtt;
    await checkReach(vtt.service);
    openForm(vtt, 'Muster a battle', (close) => (
      <MusterForm
        system={vtt.system}
        actors={vtt.actors()}
        onMuster={(ruleset, ranks) => {
          const setup = setupOf(vtt.system, ruleset, ranks);
          this.#table.show({ type: 'warcouncil:setup', ruleset, setup });
          close();
        }}
        onLink={(link) => {
          attempt(vtt, () => this.#bringIn(link).then(close));
        }}
      />
    ));
  }

  async #bringIn(link: string): Promise<void> {
    const invitation = readInvitation(link);
    const seats = invitation && (await seatsOf(this.#client, invitation.id, [invitation.token]));
    if (!invitation || !seats?.[GM]) throw new Error(NO_GM_LINK);
    await this.#adopt(invitation.id, seats);
    await this.#openTable();
  }

  async #adopt(battle: string, tokens: Keyring): Promise<void> {
    await this.#seats.keep(battle, tokens);
    await this.#vtt.write('battle', battle);
    this.catchUp();
    if (!this.#vtt.maySend()) this.#vtt.notify('error', NO_PERMISSION);
  }
}
