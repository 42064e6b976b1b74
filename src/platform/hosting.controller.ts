import { Controller, Get, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Endpoint } from './endpoint.js';
import { Metrics } from './metrics.js';
import { TAGS } from './openapi.js';
import { Readiness } from './readiness.js';
import { Is } from '../engine/input/fields.js';
import { STRING } from '../engine/input/kinds.js';
import { RestOutput, shape } from '../engine/input/shapes.js';

@RestOutput('A health check that passed.')
class HealthDto {
  @Is(STRING, 'Always `ok`.', 'ok')
  status!: 'ok';
}

@ApiTags(TAGS.hosting)
@Controller()
export class HostingController {
  constructor(
    private readonly readiness: Readiness,
    private readonly metrics: Metrics,
  ) {}

  @Get('health/live')
  @Endpoint({
    name: 'live',
    summary: 'Check that the process answers',
    description: 'It passes while the database is down, since stateless rolls go on.',
    access: 'public',
    returns: shape(HealthDto),
  })
  live(): HealthDto {
    return { status: 'ok' };
  }

  @Get('health/ready')
  @Endpoint({
    name: 'ready',
    summary: 'Check that battles can be served',
    description: 'It reads from the database.',
    access: 'public',
    returns: shape(HealthDto),
    errors: ['unavailable'],
  })
  async ready(): Promise<HealthDto> {
    await this.readiness.check();
    return { status: 'ok' };
  }

  @Get('metrics')
  @Endpoint(
    {
      name: 'metrics',
      summary: "Read this process's metrics",
      description: "In Prometheus's text format.",
      access: 'integrator',
      returns: STRING,
    },
    { mediaType: 'text/plain' },
  )
  scrape(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const { registry } = this.metrics;
    reply.type(registry.contentType);
    return registry.metrics();
  }
}
