import fnv1a from '@sindresorhus/fnv1a';
import { freshKey, type WriteOptions } from 'warcouncil/client';
import { OFFLINE } from '../offline/mode.js';
import { Stored } from './stored.js';

/** The last command, until it has counted. Only its digest is kept, since it may hold a secret. */
const unsettled = new Stored<{ digest: string; key: string } | null>('unsettled', null);

/**
 * Sends a command under one key for as long as its answer is lost, so that it counts once and its
 * fate is known. If a reload cuts that short, the same command goes under that key again.
 */
export async function deliver<Reply>(
  command: unknown,
  send: (options: WriteOptions) => Promise<Reply>,
): Promise<Reply> {
  const digest = String(fnv1a(JSON.stringify(command), { size: 64 }));
  const key = unsettled.value?.digest === digest ? unsettled.value.key : freshKey();
  unsettled.set({ digest, key });
  const reply = await send({ idempotencyKey: key, retries: OFFLINE ? 0 : Infinity });
  unsettled.set(null);
  return reply;
}
