import type { Answer, Parts, Route } from './routes.js';
import type { CallOptions, Transport } from './transport.js';

export interface WriteOptions extends CallOptions {
  /** Makes this call and any other with the same key count once. By default, a fresh one. */
  readonly idempotencyKey?: string;
}

/** 128 random bits. Browsers withhold `crypto.randomUUID` from pages served over plain HTTP. */
export function freshKey(): string {
  const words = [...crypto.getRandomValues(new Uint32Array(4))];
  return words.map((word) => word.toString(16).padStart(8, '0')).join('');
}

const BATTLE = '/v1/battles/{id}';

type Short<At> = At extends `${infer M} ${typeof BATTLE}${infer Rest}` ? `${M} ${Rest}` : never;
type Full<At> = At extends `${infer M} ${infer Rest}` ? `${M} ${typeof BATTLE}${Rest}` : never;

/** Calls a route under one battle, such as `PUT /outcome`. */
type BattleCall<Options> = <At extends Short<Route>>(
  route: At,
  parts: Omit<Parts<Full<At>>, 'id'>,
  options?: Options,
) => Promise<Answer<Full<At>>>;

export interface BattleCalls {
  /** For a request that is safe to send twice as it is. */
  readonly ask: BattleCall<CallOptions>;
  /** All its retries carry one idempotency key. */
  readonly command: BattleCall<WriteOptions>;
}

export function battleCalls({ call }: Transport, id: string): BattleCalls {
  const ask = (route: string, parts: object, options?: CallOptions): Promise<never> =>
    call(route.replace(' ', ` ${BATTLE}`) as never, { ...parts, id } as never, options);
  return {
    ask,
    command: (route, parts, { idempotencyKey = freshKey(), ...options } = {}) =>
      ask(route, { ...parts, header: { 'Idempotency-Key': idempotencyKey } }, options),
  };
}
