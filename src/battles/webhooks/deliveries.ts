import { addAbortListener, EventEmitter, once } from 'node:events';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import pLimit from 'p-limit';
import { eventIn } from '../../engine/battle.js';
import { viewIn } from '../../engine/host/host.js';
import { PIECE } from '../../engine/paging.js';
import { Config } from '../../platform/config.js';
import { BattleStore } from '../../storage/battle-store.js';
import { type Due, DueTimes } from '../../storage/due-times.js';
import {
  type Lease,
  type Webhook,
  type WebhookFormat,
  WebhookStore,
} from '../../storage/webhook-store.js';
import { Hosts } from '../hosts.js';
import { type Chore, Schedule } from '../schedule/schedule.js';
import { discordFormat } from './discord.js';
import {
  ANSWER_SECONDS,
  type Dispatch,
  type Format,
  type Receipt,
  receiptOf,
  retryTime,
  unanswered,
} from './receipt.js';
import { type Delivery, Sender } from './sender.js';
import { standardFormat } from './standard.js';

/** Outlasts the longest wait for an answer. After a crash, a delivery waits this long at most. */
const LEASE_MS = ANSWER_SECONDS * 1000 + 5000;

/** Of those being prepared, and of those being recorded: a command finds no more ahead of it. */
const QUERIES_AT_ONCE = 4;

/** With this much on its way, no more is prepared. One battle's webhooks hold about 1 MiB at most. */
const BYTES_AT_ONCE = 64 * 2 ** 20;

/** Sends each webhook its battle's log, from its own cursor, one delivery at a time. */
@Injectable()
export class Deliveries implements Chore, OnApplicationBootstrap {
  readonly atOnce = 1000;
  readonly #preparing = pLimit(QUERIES_AT_ONCE);
  readonly #recording = pLimit(QUERIES_AT_ONCE);
  readonly #sends = new EventEmitter();
  #bytesOnTheWay = 0;
  readonly #formats: Record<WebhookFormat, Format>;

  constructor(
    private readonly config: Config,
    private readonly hosts: Hosts,
    private readonly battles: BattleStore,
    private readonly store: WebhookStore,
    private readonly dueTimes: DueTimes,
    private readonly sender: Sender,
    private readonly schedule: Schedule,
  ) {
    this.#formats = { standard: standardFormat, discord: discordFormat(config.publicUrl) };
  }

  onApplicationBootstrap(): void {
    if (this.config.webhooks) this.schedule.start('deliveries', this);
  }

  due(now: number, limit: number): Promise<Due[]> {
    return this.dueTimes.upTo('deliveries', now, limit);
  }

  async perform(id: string, stopping: AbortSignal): Promise<void> {
    const prepared = await this.#preparing(async () => {
      while (this.#bytesOnTheWay >= BYTES_AT_ONCE) await once(this.#sends, 'ended');
      return stopping.aborted ? null : this.#prepare(id);
    });
    if (!prepared) return;
    const { lease, delivery, progress, ifRefused = progress } = prepared;
    if (!delivery) return this.#recording(() => this.store.told(lease, progress, lease.lastError));

    this.#bytesOnTheWay += delivery.body.length;
    const receipt = await this.#send(lease, delivery, stopping);
    this.#bytesOnTheWay -= delivery.body.length;
    this.#sends.emit('ended');

    const { error, refused, gone, pauseMs } = receipt;
    await this.#recording(() => {
      if (error === null) return this.store.told(lease, progress, null, pauseMs);
      if (refused && !gone) return this.store.told(lease, ifRefused, error, pauseMs);
      return stopping.aborted ? this.store.giveBack(lease) : this.#fail(lease, error, receipt);
    });
  }

  /** Sends a greeting. Resolves to why it was not delivered, or null. */
  async test(webhook: Webhook, signal: AbortSignal): Promise<string | null> {
    const battle = viewIn(this.hosts, await this.battles.record(webhook.battleId));
    const delivery = this.#formats[webhook.format].greeting(webhook, battle);
    const { error, gone, pauseMs } = await this.#send(webhook, delivery, signal);
    signal.throwIfAborted();
    await (error !== null && gone
      ? this.store.disable(webhook.id, error)
      : this.store.tested(webhook, error, pauseMs));
    this.schedule.nudge('deliveries');
    return error;
  }

  async #prepare(id: string): Promise<(Dispatch & { lease: Lease }) | null> {
    const lease = await this.store.lease(id, LEASE_MS);
    if (!lease) return null;
    const battle = viewIn(this.hosts, await this.battles.record(lease.battleId));
    const page = await this.battles.logPage(battle.id, lease.deliveredSeq, PIECE);
    const events = page.events.filter(({ seq }) => seq <= battle.version).map(eventIn);
    return { lease, ...this.#formats[lease.format].dispatch(lease, { battle, events }) };
  }

  async #send({ format }: Webhook, delivery: Delivery, stop: AbortSignal): Promise<Receipt> {
    // On Node 20, AbortSignal.any would keep every signal that it ever joined to `stop`.
    const attempt = new AbortController();
    const abort = attempt.abort.bind(attempt);
    const timer = setTimeout(abort, ANSWER_SECONDS * 1000);
    const listener = addAbortListener(stop, abort);
    try {
      return receiptOf(this.#formats[format], await this.sender.post(delivery, attempt.signal));
    } catch (error) {
      return unanswered(error);
    } finally {
      clearTimeout(timer);
      listener[Symbol.dispose]();
    }
  }

  #fail(lease: Lease, error: string, { gone, pauseMs }: Receipt): Promise<void> {
    const now = Date.now();
    const since = lease.failingSince ?? now;
    const retryAt = gone ? null : retryTime(since, now, pauseMs);
    return retryAt === null
      ? this.store.disable(lease.id, error)
      : this.store.failed(lease, error, since, retryAt);
  }
}
