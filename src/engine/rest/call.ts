import { SEQ } from '../dto/kinds.js';
import type { ApiRequest } from '../host/host.js';
import { readValue } from '../input/read-input.js';
import { EVENT_STREAM, type Operation } from '../operations/operation.js';

export const LAST_EVENT_ID = 'Last-Event-ID';

type Values = Record<string, unknown>;

/** An HTTP request, once its route is found. Its headers' names are in lower case. */
export interface RestRequest {
  readonly headers: Values;
  readonly params: Values;
  readonly query: Values;
  readonly body?: unknown;
}

export type Call = Omit<ApiRequest, 'owner'>;

export function given(value: unknown): string | undefined {
  return typeof value === 'string' && value.trim() !== '' ? value.trim() : undefined;
}

export function apiKeyIn({ headers }: Pick<RestRequest, 'headers'>): string | undefined {
  return given(headers['x-api-key']);
}

/** Another scheme, such as a proxy's Basic, is not ours to read. */
export function bearerTokenIn({ headers }: Pick<RestRequest, 'headers'>): string | undefined {
  return given(/^bearer\s(.*)$/i.exec(given(headers.authorization) ?? '')?.[1]);
}

export function callOf(
  operation: Pick<Operation, 'mediaType' | 'rows'>,
  request: RestRequest,
): Call {
  const { token, ...query } = request.query;
  if (operation.rows) delete query.format;
  const isStream = operation.mediaType === EVENT_STREAM;
  const lastEventId = isStream && given(request.headers[LAST_EVENT_ID.toLowerCase()]);
  if (lastEventId) query.after = readValue(SEQ, LAST_EVENT_ID, lastEventId);
  return {
    // Neither `EventSource` nor a spreadsheet can set a header.
    token: bearerTokenIn(request) ?? (isStream || operation.rows ? given(token) : undefined),
    apiKey: apiKeyIn(request),
    idempotencyKey: given(request.headers['idempotency-key']),
    path: request.params,
    query,
    body: request.body,
  };
}
