import type { Battle, BattleClient, BattleEvent, Client } from 'warcouncil/client';
import { failedWith } from '../table/service/failure.js';
import { battleName } from '../table/service/shapes.js';
import { AftermathForm, type Choices } from './aftermath-form.js';
import { checkReach } from './reach.js';
import { type Bill, billsFor } from './spending.js';
import { chatLine, documentId, reportAsHtml } from './text.js';
import type { Settings, Vtt, VttWindow } from './vtt.js';
import { attempt, openForm } from './windows.js';

const REPLACED =
  'The game master’s link was replaced outside Foundry, so the battle is no longer told in chat. ' +
  'Paste the new one under Muster a battle.';

/**
 * Tells a battle in chat, and offers to settle it at the end. Only the active game master has one.
 * Its place is kept in the world, so another carries on from there.
 */
export class Herald {
  /** What it follows the battle with, or null once that has failed and may be tried afresh. */
  token: string | null;
  readonly battle: string;
  readonly #vtt: Vtt;
  readonly #api: BattleClient;
  readonly #following = new AbortController();
  readonly #log: BattleEvent[] = [];
  #offer?: VttWindow;

  constructor(vtt: Vtt, client: Client, battle: string, token: string) {
    this.token = token;
    this.#vtt = vtt;
    this.battle = battle;
    this.#api = client.battle(battle, token);
    attempt(vtt, () => this.#follow());
  }

  /** Its offer outlasts the start of the next battle, for which nobody else would make it. */
  dismiss(): void {
    this.#following.abort();
    if (this.#isCurrent) this.#offer?.close();
  }

  /** Does nothing unless the battle has an ending that is yet to be dealt with. */
  async offerToSettle(): Promise<void> {
    const ending = this.#log.findLast(({ type }) => type === 'battle_finished');
    if (!ending || ending.seq <= this.#progress.settled) return;
    const battle = await this.#api.get();
    if (!battle.outcome || this.#following.signal.aborted) return;
    this.#offer?.close();
    this.#offer = openForm(this.#vtt, 'After the battle', (close) => (
      <AftermathForm
        verdict={ending.summary}
        bills={this.#bills(battle)}
        onSettle={(choices) => {
          close();
          attempt(this.#vtt, () => this.#settle(battle, ending.seq, choices));
        }}
      />
    ));
  }

  get #isCurrent(): boolean {
    return this.#vtt.read('battle') === this.battle;
  }

  get #progress(): Required<Settings['progress']> {
    const kept = this.#vtt.read('progress');
    const battle = this.battle;
    return { battle, posted: 0, settled: 0, ...(kept.battle === battle && kept) };
  }

  async #follow(): Promise<void> {
    const onConnection = (connected: boolean): void => {
      const isMissed = !connected && this.#progress.settled === 0;
      if (isMissed) attempt(this.#vtt, () => checkReach(this.#vtt.service));
    };
    try {
      for await (const event of this.#api.follow({
        signal: this.#following.signal,
        onConnection,
      })) {
        this.#log.push(event);
        await this.#tell(event);
        if (event.type === 'rewound') this.#offer?.close();
        if (event.type === 'battle_finished') await this.offerToSettle();
      }
    } catch (error) {
      this.token = null;
      if (failedWith(error, 'not_found')) return;
      throw failedWith(error, 'unauthenticated') ? new Error(REPLACED) : error;
    }
  }

  async #tell(event: BattleEvent): Promise<void> {
    const line = chatLine(this.battle, event);
    if (!line || event.seq <= this.#progress.posted) return;
    await this.#vtt.post(line);
    await this.#vtt.write('progress', { ...this.#progress, posted: event.seq });
  }

  #bills(battle: Battle): Bill[] {
    return billsFor(this.#vtt.system, this.#vtt.actors(), battle, this.#log);
  }

  /** Each step does nothing a second time, so after a failure it is safely offered again. */
  async #settle(battle: Battle, ending: number, { journal, sheets }: Choices): Promise<void> {
    const vtt = this.#vtt;
    for (const { actor, changes } of sheets ? this.#bills(battle) : []) {
      await vtt.updateActor(actor, changes);
    }
    if (journal) {
      const html = reportAsHtml(await this.#api.report());
      await vtt.saveToJournal({
        id: documentId(battle.id, ending),
        name: battleName(battle),
        html,
      });
    }
    if (this.#isCurrent) await vtt.write('progress', { ...this.#progress, settled: ending });
  }
}
