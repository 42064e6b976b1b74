import { Injectable } from '@nestjs/common';
import type { RequestBudget } from '../platform/request-budget.js';
import { newSecret } from '../engine/secrets.js';
import type { TrialsInputDto } from '../rolls/odds/forecast.dto.js';
import { DEFAULT_TRIALS, type Forecast } from '../rules/battle/forecast.js';
import { deploy } from '../rules/battle/start.js';
import type { Setup } from '../rules/battle/state.js';
import { turnLimitOf, type TurnLimitSetup } from '../rules/battle/turn-limit.js';
import type { ThreadedRules } from './threaded-rules.js';
import { WorkerPool } from './worker-pool.js';

/** Short, since each may take seconds, and a refusal is better than minutes of silence. */
export const MAX_WAITING_FORECASTS = 16;

/** The threads that fight forecasts, kept apart so that no real battle waits behind one. */
@Injectable()
export class Forecasters extends WorkerPool {
  constructor() {
    super(MAX_WAITING_FORECASTS);
  }

  forecast(
    rules: ThreadedRules,
    setup: Setup & TrialsInputDto & { turnLimit?: TurnLimitSetup },
    budget: RequestBudget,
  ): Promise<Forecast> {
    const { trials = DEFAULT_TRIALS, seed = newSecret() } = setup;
    // No trial runs out of time, but a setup that creation would refuse is refused here too.
    if (setup.turnLimit) turnLimitOf(rules.commander, setup.turnLimit, 'turnLimit.');
    const request = { opening: deploy(rules.ruleset, setup), trials, seed };
    budget.spend('input', { forecasts: 1, trials });
    return this.run(rules, 'forecast', request, budget);
  }
}
