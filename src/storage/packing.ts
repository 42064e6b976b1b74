import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { CheckpointRow } from '../engine/changes.js';

/** A state is small, and setting up zlib's usual tables would cost more than deflating it. */
const SMALL = { memLevel: 4, level: 3, strategy: constants.Z_FIXED, chunkSize: 1024 };

/**
 * A battle's first checkpoint is stored as JSON, and outlasts the rest. They mostly repeat it, so
 * they are deflated with it as their dictionary, to about a tenth.
 */
export function packed(
  checkpoints: readonly CheckpointRow[],
  storedFirst: string | null,
): CheckpointRow[] {
  if (checkpoints.length === 0) return [];
  // A rewind to the very start stores the first one anew.
  const first = checkpoints.find(({ step }) => step === 0);
  const dictionary = Buffer.from(first?.body ?? storedFirst ?? '');
  const options = { dictionary, ...SMALL };
  return checkpoints.map((checkpoint) =>
    checkpoint === first
      ? checkpoint
      : { ...checkpoint, body: deflateRawSync(checkpoint.body, options).toString('base64') },
  );
}

/** Release 1.0.0 stored them all as JSON. */
export function unpacked(body: string, first = ''): string {
  if (body.startsWith('{')) return body;
  const dictionary = Buffer.from(first);
  return inflateRawSync(Buffer.from(body, 'base64'), { dictionary }).toString();
}
