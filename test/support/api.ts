import { Agent } from 'node:http';
import supertest from 'supertest';

/** Calls a running service. Each call takes `{ token, apiKey, key, headers }` last. */
export class Api {
  url;
  #agent = new Agent({ keepAlive: true });

  constructor(url = '') {
    this.url = url;
  }

  request(method, path, body, { token, apiKey, key, headers = {} } = {}) {
    const request = supertest(this.url)[method.toLowerCase()](path).agent(this.#agent).set(headers);
    if (token) request.set('Authorization', `Bearer ${token}`);
    if (apiKey) request.set('X-API-Key', apiKey);
    if (key) request.set('Idempotency-Key', key);
    return request.send(body);
  }

  get = (path, caller) => this.request('GET', path, undefined, caller);
  post = (path, body, caller) => this.request('POST', path, body, caller);
  put = (path, body, caller) => this.request('PUT', path, body, caller);
  patch = (path, body, caller) => this.request('PATCH', path, body, caller);
  delete = (path, caller) => this.request('DELETE', path, undefined, caller);

  /** Resolves to `{ data, errors }`. */
  async graphql(query, variables, caller) {
    return (await this.post('/graphql', { query, variables }, caller)).body;
  }
}
