import type { Writable } from 'node:stream';

/**
 * Makes one system call of all that is written to a socket before the process next waits.
 * Each call wakes the peer, and costs more than working out a small message does.
 */
export function gatherWrites(socket: Writable): void {
  if (socket.writableCorked > 0) return;
  socket.cork();
  process.nextTick(() => {
    socket.uncork();
  });
}
