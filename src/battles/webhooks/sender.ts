import { once } from 'node:events';
import http, { type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { VERSION } from '../../platform/package.js';
import { AddressGuard } from './address-guard.js';

const MAX_ANSWER_LENGTH = 4096;

/** An idle connection is dropped before most servers would drop it under a request. */
const KEEP_ALIVE = { keepAlive: true, timeout: 4000 };

export interface Delivery {
  readonly url: URL;
  readonly headers?: Readonly<Record<string, string>>;
  /** JSON, as bytes, which wait for a slow receiver outside the heap. */
  readonly body: Buffer;
}

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** Only its start. */
  readonly body: string;
}

async function startOf(response: IncomingMessage): Promise<string> {
  let text = '';
  try {
    for await (const chunk of response.setEncoding('utf8')) {
      text += chunk as string;
      if (text.length > MAX_ANSWER_LENGTH) break;
    }
  } catch {
    // The status has said whether it was delivered.
  }
  return text;
}

/** Posts to where the guard lets it. Node's own client follows no redirect. */
@Injectable()
export class Sender implements OnApplicationShutdown {
  readonly #http = new http.Agent(KEEP_ALIVE);
  readonly #https = new https.Agent(KEEP_ALIVE);

  constructor(private readonly guard: AddressGuard) {}

  async post({ url, headers, body }: Delivery, signal: AbortSignal): Promise<Answer> {
    const [client, agent] = url.protocol === 'https:' ? [https, this.#https] : [http, this.#http];
    const request = client.request(url, {
      ...(await this.guard.connectionTo(url)),
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'user-agent': `Warcouncil/${VERSION}`,
        ...headers,
      },
      agent,
      signal,
    });
    // An error that comes after the response has begun would otherwise end the process.
    request.on('error', () => undefined).end(body);
    const [response] = (await once(request, 'response', { signal })) as [IncomingMessage];
    const { statusCode: status = 0 } = response;
    return { status, headers: response.headers, body: await startOf(response) };
  }

  onApplicationShutdown(): void {
    this.#http.destroy();
    this.#https.destroy();
  }
}
