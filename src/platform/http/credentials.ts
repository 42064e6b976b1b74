import type { FastifyRequest } from 'fastify';

export function given(value: unknown): string | undefined {
  return typeof value === 'string' && value.trim() !== '' ? value.trim() : undefined;
}

export function apiKeyIn({ headers }: FastifyRequest): string | undefined {
  return given(headers['x-api-key']);
}

/** Another scheme, such as a proxy's Basic, is not ours to read. */
export function bearerTokenIn({ headers }: FastifyRequest): string | undefined {
  return given(/^\s*bearer\s(.*)$/i.exec(headers.authorization ?? '')?.[1]);
}
