import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { sql, type UpdateObject } from 'kysely';
import { Database } from './database.js';
import type { Db, Instant, Tables, WebhookRow } from './tables.js';

export const WEBHOOK_FORMATS = ['standard', 'discord'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export const WEBHOOK_STATUSES = ['active', 'disabled'] as const;
export type WebhookStatus = (typeof WEBHOOK_STATUSES)[number];

export interface Mention {
  readonly army: string;
  readonly userId: string;
}

/** How far a webhook has been told. */
export interface Progress {
  readonly deliveredSeq: number;
  /** The awaited orders whose players know of them, each as "round/phase/army". */
  readonly called: readonly string[];
}

export interface NewWebhook extends Progress {
  readonly id: string;
  readonly battleId: string;
  /** Of the idempotency key that it was added with. */
  readonly keyHash: string | null;
  readonly url: string;
  readonly format: WebhookFormat;
  readonly secret: string;
  readonly mentions: readonly Mention[];
}

export interface Webhook extends NewWebhook {
  readonly status: WebhookStatus;
  readonly lastError: string | null;
  readonly failingSince: Instant | null;
}

/** A webhook that this process alone may deliver to, for a while. */
export interface Lease extends Webhook {
  readonly lease: string;
  /** The last event of the delivery. It stays the same until the delivery succeeds. */
  readonly sendingSeq: number;
}

type Changes = UpdateObject<Tables, 'warcouncil_webhooks'>;

function parsed(row: WebhookRow): Webhook {
  return {
    id: row.id,
    battleId: row.battle_id,
    keyHash: row.key_hash,
    url: row.url,
    format: row.format as WebhookFormat,
    secret: row.secret,
    mentions: JSON.parse(row.mentions) as Mention[],
    status: row.status as WebhookStatus,
    lastError: row.last_error,
    failingSince: row.failing_since,
    deliveredSeq: row.delivered_seq,
    called: JSON.parse(row.called) as string[],
  };
}

function movedOn({ deliveredSeq, called }: Progress): Changes {
  const now = sql`cast(${Date.now()} as double precision)`;
  return {
    delivered_seq: deliveredSeq,
    sending_seq: null,
    called: JSON.stringify(called),
    failing_since: null,
    due_at: sql`case when logged_seq > ${deliveredSeq} then ${now} end`,
  };
}

/** One battle's webhooks. To change them, `db` must be the transaction that holds its lock. */
export class BattleWebhooks {
  constructor(
    private readonly db: Db,
    private readonly battleId: string,
  ) {}

  /** Oldest first: ids are made in order of time. */
  async all(): Promise<Webhook[]> {
    const rows = await this.db
      .selectFrom('warcouncil_webhooks')
      .selectAll()
      .where('battle_id', '=', this.battleId)
      .orderBy('id')
      .execute();
    return rows.map(parsed);
  }

  async add(webhook: NewWebhook, version: number): Promise<void> {
    const { id, url, format, secret, deliveredSeq } = webhook;
    await this.db
      .insertInto('warcouncil_webhooks')
      .values({
        id,
        battle_id: this.battleId,
        key_hash: webhook.keyHash,
        url,
        format,
        secret,
        mentions: JSON.stringify(webhook.mentions),
        status: 'active',
        delivered_seq: deliveredSeq,
        logged_seq: version,
        called: JSON.stringify(webhook.called),
        due_at: deliveredSeq < version ? Date.now() : null,
      })
      .execute();
  }

  /** False if there is none of this id. */
  async remove(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.db
      .deleteFrom('warcouncil_webhooks')
      .where('battle_id', '=', this.battleId)
      .where('id', '=', id)
      .executeTakeFirst();
    return numDeletedRows > 0;
  }
}

/** What deliveries change. Each change is one statement on one row, and takes no battle's lock. */
@Injectable()
export class WebhookStore {
  constructor(private readonly database: Database) {}

  of(battleId: string): Promise<Webhook[]> {
    return this.database.use((db) => new BattleWebhooks(db, battleId).all());
  }

  /** Null if it is not due, as when another process was first. It falls due again after `ms`. */
  async lease(id: string, ms: number): Promise<Lease | null> {
    const [lease, now] = [randomUUID(), Date.now()];
    const row = await this.database.statement((db) =>
      db
        .updateTable('warcouncil_webhooks')
        .set({ lease, due_at: now + ms, sending_seq: sql`coalesce(sending_seq, logged_seq)` })
        .where('id', '=', id)
        .where('due_at', '<=', now)
        .returningAll()
        .executeTakeFirst(),
    );
    return row ? { ...parsed(row), lease, sendingSeq: Number(row.sending_seq) } : null;
  }

  /** With a pause it stays due, so that no new event can bring it forward. */
  delivered(lease: Lease, progress: Progress, pauseMs: number): Promise<void> {
    const paused = pauseMs > 0 && { due_at: Date.now() + pauseMs };
    return this.#release(lease, { ...movedOn(progress), last_error: null, ...paused });
  }

  /** Moves past events that called for no message. */
  skipped(lease: Lease, progress: Progress): Promise<void> {
    return this.#release(lease, movedOn(progress));
  }

  failed(lease: Lease, error: string, since: Instant, retryAt: Instant): Promise<void> {
    return this.#release(lease, { last_error: error, failing_since: since, due_at: retryAt });
  }

  /** Leaves the delivery to the next process that looks. */
  giveBack(lease: Lease): Promise<void> {
    return this.#release(lease, { due_at: Date.now() });
  }

  disable(id: string, error: string): Promise<void> {
    return this.#update(
      id,
      {},
      { status: 'disabled', last_error: error, due_at: null, lease: null },
    );
  }

  /** A test that works cuts short the wait for a retry. One in mid-delivery is left to that. */
  tested({ id, failingSince }: Webhook, error: string | null, pauseMs: number): Promise<void> {
    const mended = error === null && failingSince !== null;
    const due = (mended || pauseMs > 0) && { due_at: Date.now() + pauseMs };
    const changes = { last_error: error, ...(mended && { failing_since: null }), ...due };
    return this.#update(id, { lease: null }, changes);
  }

  /** Changes nothing if the lease has run out and been taken over. */
  #release({ id, lease }: Lease, changes: Changes): Promise<void> {
    return this.#update(id, { lease }, { ...changes, lease: null });
  }

  async #update(id: string, holder: { lease?: string | null }, changes: Changes): Promise<void> {
    await this.database.statement((db) =>
      db
        .updateTable('warcouncil_webhooks')
        .set(changes)
        .where((row) => row.and({ id, status: 'active', ...holder }))
        .execute(),
    );
  }
}
