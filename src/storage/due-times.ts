import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { Database } from './database.js';
import type { Instant } from './tables.js';

/** The indexed columns that say when there is work to do. */
const COLUMNS = {
  deadlines: [sql.table('warcouncil_battles'), sql.ref('deadline')],
  deliveries: [sql.table('warcouncil_webhooks'), sql.ref('due_at')],
  uses: [sql.table('warcouncil_battles'), sql.ref('used_at')],
} as const;

export interface Due {
  readonly id: string;
  readonly at: Instant;
}

@Injectable()
export class DueTimes {
  constructor(private readonly database: Database) {}

  /** The earliest rows up to a time, and the next after it. It reads no more of the index than that. */
  async upTo(kind: keyof typeof COLUMNS, time: Instant, limit: number): Promise<Due[]> {
    const [table, at] = COLUMNS[kind];
    const next = sql`select min(${at}) from ${table} where ${at} > ${time}`;
    const due = sql<Due>`
      select id, ${at} as at from ${table}
      where ${at} <= coalesce((${next}), ${time}) order by ${at} limit ${limit}`;
    return (await this.database.use((db) => due.execute(db))).rows;
  }

  /** Gives up on a deadline that had passed by this time. The battle's next command, if it takes one, brings it back. */
  async dropDeadline(battleId: string, time: Instant): Promise<void> {
    await this.database.statement((db) =>
      db
        .updateTable('warcouncil_battles')
        .set({ deadline: null })
        .where('id', '=', battleId)
        .where('deadline', '<=', time)
        .execute(),
    );
  }
}
