import type { CallOptions } from './transport.js';

export type BodyOf<
  Operation extends { requestBody?: { content: { 'application/json': unknown } } },
> = NonNullable<Operation['requestBody']>['content']['application/json'];

export interface WriteOptions extends CallOptions {
  /** Makes this call and any other with the same key count once. By default, a fresh one. */
  readonly idempotencyKey?: string;
}

/** 128 random bits. Browsers withhold `crypto.randomUUID` from pages served over plain HTTP. */
export function freshKey(): string {
  const words = [...crypto.getRandomValues(new Uint32Array(4))];
  return words.map((word) => word.toString(16).padStart(8, '0')).join('');
}

/** A write's parameters. They are made once, so that all its retries carry one key. */
export function keyed<Path>(
  path: Path,
  { idempotencyKey = freshKey() }: WriteOptions = {},
): { path: Path; header: { 'Idempotency-Key': string } } {
  return { path, header: { 'Idempotency-Key': idempotencyKey } };
}
