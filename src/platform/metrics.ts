import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

@Injectable()
export class Metrics {
  readonly registry = new Registry();

  readonly requests = new Histogram({
    name: 'warcouncil_http_request_duration_seconds',
    help: 'Time to answer a request.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10],
    registers: [this.registry],
  });

  readonly battles = new Counter({
    name: 'warcouncil_battles_created_total',
    help: 'Battles created by this process.',
    labelNames: ['ruleset'],
    registers: [this.registry],
  });

  readonly events = new Counter({
    name: 'warcouncil_events_total',
    help: 'Events that this process added to battle logs.',
    registers: [this.registry],
  });

  readonly streams = new Gauge({
    name: 'warcouncil_open_streams',
    help: 'Open event streams and subscriptions.',
    registers: [this.registry],
  });

  /** Its observers cannot be stopped, so only a process that serves until it exits calls this. */
  includeProcess(): void {
    collectDefaultMetrics({ register: this.registry });
  }
}
