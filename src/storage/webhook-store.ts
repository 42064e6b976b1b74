import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Expression, sql, type UpdateObject } from 'kysely';
import { Database } from './database.js';
import type { Db, Instant, Tables, WebhookRow } from './tables.js';

export const WEBHOOK_FORMATS = ['standard', 'discord'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export const WEBHOOK_STATUSES = ['active', 'disabled'] as const;
export type WebhookStatus = (typeof WEBHOOK_STATUSES)[number];

/** It has one of `army`, `hero` and `role`. */
export interface Mention {
  readonly army?: string;
  readonly hero?: string;
  readonly role?: 'gm';
  readonly userId: string;
}

/** What a Discord channel's players have been called to. */
export interface Calls {
  /** The awaited turns whose players know of them, each as "round/phase/seat". */
  readonly called: readonly string[];
  /** By seat: one who has just opened a phase is likely still at the table. */
  readonly sparedUntil?: Readonly<Record<string, Instant>>;
  /** The last command that was told, and the seat whose own order it was. */
  readonly command?: { readonly at: string; readonly seat?: string };
}

/** How far a webhook has been told. */
export interface Progress {
  readonly deliveredSeq: number;
  readonly calls: Calls;
  /** When it is due even with no new event. Until then it dozes. */
  readonly wakeAt?: Instant;
}

/** The `sending_seq` of a webhook whose due time, unlike a pause's, gives way to a new event. */
export const DOZING = 0;
const SENDING_SEQ = sql<number | null>`nullif(sending_seq, ${DOZING})`;

export interface NewWebhook {
  readonly id: string;
  readonly battleId: string;
  /** Of the idempotency key that it was added with. */
  readonly keyHash: string | null;
  readonly url: string;
  readonly format: WebhookFormat;
  readonly secret: string;
  readonly mentions: readonly Mention[];
  readonly deliveredSeq: number;
}

export interface Webhook extends NewWebhook {
  readonly calls: Calls;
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
  // A new row, like one of release 1.1.0, holds only the list.
  const calls = JSON.parse(row.called) as Calls | string[];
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
    calls: Array.isArray(calls) ? { called: calls } : calls,
  };
}

const instant = (time?: Instant): Expression<unknown> =>
  sql`cast(${time ?? null} as double precision)`;

function movedOn({ deliveredSeq, calls, wakeAt }: Progress): Changes {
  return {
    delivered_seq: deliveredSeq,
    sending_seq: wakeAt === undefined ? null : DOZING,
    called: JSON.stringify(calls),
    failing_since: null,
    due_at: sql`case when logged_seq > ${deliveredSeq} then ${instant(Date.now())} else ${instant(wakeAt)} end`,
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
        called: '[]',
        due_at: deliveredSeq < version || format === 'discord' ? Date.now() : null,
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
        .set({ lease, due_at: now + ms, sending_seq: sql`coalesce(${SENDING_SEQ}, logged_seq)` })
        .where('id', '=', id)
        .where('status', '=', 'active')
        .where('due_at', '<=', now)
        .returningAll()
        .executeTakeFirst(),
    );
    return row ? { ...parsed(row), lease, sendingSeq: Number(row.sending_seq) } : null;
  }

  /** With a pause it stays due, so that no new event can bring it forward. */
  told(lease: Lease, progress: Progress, error: string | null, pauseMs = 0): Promise<void> {
    const paused = pauseMs > 0 && { due_at: Date.now() + pauseMs, sending_seq: null };
    return this.#release(lease, { ...movedOn(progress), last_error: error, ...paused });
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
    const due = (mended || pauseMs > 0) && {
      due_at: Date.now() + pauseMs,
      sending_seq: SENDING_SEQ,
    };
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
