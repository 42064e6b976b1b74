import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import { Problem } from '../../engine/problem.js';
import { Alarm, type Chore } from './alarm.js';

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
