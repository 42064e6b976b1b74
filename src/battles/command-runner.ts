import { Injectable } from '@nestjs/common';
import type { Attempt, Executed } from '../engine/host/host.js';
import { Queues } from '../platform/queues.js';
import { BattleStore } from '../storage/battle-store.js';
import type { Db } from '../storage/tables.js';
import { Nudges } from './feed/nudges.js';
import { Schedule } from './schedule/schedule.js';

/** After so many losses to another process, a command takes its battle's lock. */
const TRIES_WITHOUT_LOCK = 2;
/** Were the database silent, each in a long line would otherwise wait out its own timeout. */
export const MAX_WAIT_MS = 10_000;
const MAX_WAITING = 1000;

/** More to store with a command, in its transaction. */
type Alongside = (db: Db, executed: Executed) => Promise<void>;

/**
 * Runs a battle's commands one at a time, so that a busy or locked battle holds one connection.
 * Each seat has only one in that line, so a flood from one holds up the others by one command.
 */
@Injectable()
export class CommandRunner {
  readonly #seats = new Queues(1, MAX_WAITING, MAX_WAIT_MS);
  readonly #battles = new Queues(1, Infinity, MAX_WAIT_MS);

  constructor(
    private readonly store: BattleStore,
    private readonly nudges: Nudges,
    private readonly schedule: Schedule,
  ) {}

  async run(
    battleId: string,
    seatKey: string,
    attempt: Attempt,
    alongside?: Alongside,
  ): Promise<Executed> {
    const executed = await this.#seats.run(`${battleId} ${seatKey}`, () =>
      this.#battles.run(battleId, () => this.#untilSaved(battleId, attempt, alongside)),
    );
    const { changes, loaded } = executed;
    if (!changes) return executed;
    const deadline = changes.battle.record.clock?.deadline;
    for (const id of [battleId, ...(changes.siblings ?? [])]) this.nudges.publish(id);
    if (loaded.hasWebhooks && (changes.events.length > 0 || changes.sequel))
      this.schedule.nudge('deliveries');
    if (deadline) this.schedule.nudge('timeouts', Date.parse(deadline));
    return executed;
  }

  async #untilSaved(battleId: string, attempt: Attempt, alongside?: Alongside): Promise<Executed> {
    for (let tries = 0; tries < TRIES_WITHOUT_LOCK && !alongside; tries++) {
      const executed = await attempt(this.store);
      if (executed) return executed;
    }
    return this.store.locked(battleId, async (store, db) => {
      const executed = await attempt(store);
      if (!executed) throw new Error('A battle changed under its lock');
      if (executed.changes) await alongside?.(db, executed);
      return executed;
    });
  }
}
