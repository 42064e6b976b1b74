import { Is } from '../../engine/input/fields.js';
import { STRING } from '../../engine/input/kinds.js';
import { RestOutput, shape } from '../../engine/input/shapes.js';
import { TAGS } from '../../engine/operations/operation.js';
import type { ServiceOperation } from './dispatcher.js';

@RestOutput('A health check that passed.')
class HealthDto {
  @Is(STRING, 'Always `ok`.', 'ok')
  status!: 'ok';
}

const HEALTHY: HealthDto = { status: 'ok' };

export const HOSTING_OPERATIONS: ServiceOperation[] = [
  {
    name: 'live',
    summary: 'Check that the process answers',
    description: 'It passes while the database is down, since stateless rolls go on.',
    tag: TAGS.hosting,
    access: 'public',
    route: 'GET /health/live',
    returns: shape(HealthDto),
    perform: () => HEALTHY,
  },
  {
    name: 'ready',
    summary: 'Check that battles can be served',
    description: 'It reads from the database.',
    errors: ['unavailable'],
    tag: TAGS.hosting,
    access: 'public',
    route: 'GET /health/ready',
    returns: shape(HealthDto),
    perform: (_request, { store }) => store.check().then(() => HEALTHY),
  },
  {
    name: 'metrics',
    summary: "Read this process's metrics",
    description: "In Prometheus's text format.",
    tag: TAGS.hosting,
    access: 'integrator',
    route: 'GET /metrics',
    returns: STRING,
    mediaType: 'text/plain; version=0.0.4',
    perform: (_request, { metrics }) => metrics.registry.metrics(),
  },
];
