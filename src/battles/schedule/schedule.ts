import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Problem } from '../../engine/problem.js';
import { clamped } from '../../rules/limits.js';
import type { Due } from '../../storage/due-times.js';

/** Finds the work that a dead process has left. A timeout is promised within 5 seconds. */
export const LOOK_MS = 4000;
/** Nudges that follow closely share one look. */
const GATHER_MS = 10;
const REST_MS = 1000;
const GRACE_MS = 1000;

/** One kind of timed work, whose due times the database keeps. */
export interface Chore {
  /** How many pieces one process does at once. */
  readonly atOnce: number;
  /** The pieces that are due by now, earliest first, and the next one after them. */
  due(now: number, limit: number): Promise<readonly Due[]>;
  /** Every process may be asked at once, or asked late, so it first claims the piece. */
  perform(id: string, stopping: AbortSignal): Promise<void>;
}

/** Sleeps until a piece of its chore falls due. All that it knows can be found again by a look. */
export class Alarm {
  readonly #running = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  #stopped = false;
  #setFor = Infinity;
  #timer: NodeJS.Timeout | undefined;
  #looking = Promise.resolve();

  constructor(
    private readonly chore: Chore,
    private readonly report: (error: unknown) => void,
  ) {
    setMaxListeners(0, this.#stopping.signal);
  }

  /** Has it look at this time, unless it will sooner. */
  set(time: number): void {
    if (this.#stopped || time >= this.#setFor) return;
    this.#setFor = time;
    clearTimeout(this.#timer);
    const ring = (): void => {
      this.#looking = this.#looking.then(() => this.#look()).catch(this.report);
    };
    const wait = clamped(time - Date.now(), { min: GATHER_MS, max: LOOK_MS });
    this.#timer = setTimeout(ring, wait).unref();
  }

  /** Gives what is under way a moment to finish, and then a moment to give up. */
  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    const done = Promise.all(this.#running.values());
    const grace = (): Promise<unknown> => sleep(GRACE_MS, null, { ref: false });
    await Promise.race([done, grace()]);
    this.#stopping.abort();
    await Promise.race([done, grace()]);
  }

  async #look(): Promise<void> {
    const now = Date.now();
    const { atOnce } = this.chore;
    this.#setFor = Infinity;
    this.set(now + LOOK_MS);
    if (this.#stopped || this.#running.size === atOnce) return;
    for (const { id, at } of await this.chore.due(now, atOnce)) {
      if (at > now) this.set(at);
      else this.#start(id);
    }
  }

  #start(id: string): void {
    if (this.#stopped || this.#running.has(id) || this.#running.size === this.chore.atOnce) return;
    const piece = this.chore
      .perform(id, this.#stopping.signal)
      .catch(async (error: unknown) => {
        this.report(error);
        // It is still due, and would be tried again at once.
        if (!this.#stopped) await sleep(REST_MS, null, { ref: false });
      })
      .finally(() => {
        this.#running.delete(id);
        this.set(Date.now());
      });
    this.#running.set(id, piece);
  }
}

type ChoreName = 'timeouts' | 'deliveries' | 'expiry';

/** The work that the service does unasked. */
@Injectable()
export class Schedule implements OnModuleDestroy {
  readonly #alarms = new Map<ChoreName, Alarm>();
  readonly #logger = new Logger();

  start(name: ChoreName, chore: Chore): void {
    const alarm = new Alarm(chore, (err) => {
      // An outage passes, and a battle may be deleted at any moment.
      if (!(err instanceof Problem)) this.#logger.error({ err, chore: name, msg: 'chore failed' });
    });
    this.#alarms.set(name, alarm);
    this.nudge(name);
  }

  /** Call it after the commit that made something due, which this process then need not look for. */
  nudge(name: ChoreName, time = Date.now()): void {
    this.#alarms.get(name)?.set(time);
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all([...this.#alarms.values()].map((alarm) => alarm.stop()));
  }
}
