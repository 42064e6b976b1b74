import { Inject, Injectable } from '@nestjs/common';
import type { Game } from '../engine/game.js';
import type { Host } from '../engine/host/host.js';
import { Config } from '../platform/config.js';
import { UNCOUNTED } from '../platform/http/rate-limiter.js';
import { Metrics } from '../platform/metrics.js';
import { Queues } from '../platform/queues.js';
import { RequestScope } from '../platform/request-scope.js';
import { BattleStore } from '../storage/battle-store.js';
import { Workers } from '../workers/workers.js';
import { CommandRunner, MAX_WAIT_MS } from './command-runner.js';
import { Nudges } from './feed/nudges.js';

export const GAMES_SERVED = Symbol('games');

const CONNECTIONS_A_LINE = 4;

/** Makes the `Host` on which the engine does one caller's work. */
@Injectable()
export class Hosts {
  readonly keepMs: number | null;
  readonly #atStore = new Queues(CONNECTIONS_A_LINE, Infinity, MAX_WAIT_MS);

  constructor(
    @Inject(GAMES_SERVED) readonly games: readonly Game[],
    config: Config,
    private readonly store: BattleStore,
    private readonly workers: Workers,
    private readonly runner: CommandRunner,
    private readonly nudges: Nudges,
    private readonly metrics: Metrics,
  ) {
    this.keepMs = config.keepMs;
  }

  /** `copies` says how often the answer will repeat each result and die. */
  for(scope: RequestScope, line: string, copies = 1): Host {
    return {
      games: this.games,
      keepMs: this.keepMs,
      store: this.store,
      spend(field, costs) {
        scope.budget.spend(field, costs, copies);
      },
      pause: () => scope.pause(line),
      queued: (use) => this.#atStore.run(line, use),
      work: (game, task, input) => this.workers.run(game, task, input, scope, line),
      run: (...terms) => this.runner.run(...terms),
      follow: (battleId, source) =>
        this.nudges.feed.follow(battleId, source, () => scope.pause(line)),
      checkRoom: () => scope.allowance.checkRoom(),
      stored: ({ battle: { record, revision }, events, bytes, sequel }) => {
        scope.allowance.charge({ storedBytes: bytes });
        if (revision === 1 || sequel) this.metrics.battles.inc({ ruleset: record.ruleset });
        this.metrics.events.inc(events.length + (sequel?.events.length ?? 0));
      },
    };
  }

  /** For what the service does unasked. */
  own(): Host {
    return this.for(new RequestScope(UNCOUNTED, null), UNCOUNTED.caller);
  }
}
