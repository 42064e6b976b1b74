import type { LoggerService } from '@nestjs/common';
import { type DestinationStream, type Logger, pino } from 'pino';

/** A database driver hangs rows and parameters on its errors, and those can hold a seed. */
function bareError(error: unknown): object {
  const { name, message, code, stack } = Object(error) as NodeJS.ErrnoException;
  return { type: name, message, code, stack };
}

const MAX_UNREAD_BYTES = 8 * 1024 * 1024;

/**
 * Drops the lines that a full disk refuses, or that a stalled reader is too far behind to take.
 * pino's own destination would end the process over the first, and wait for the second.
 */
function standardOutput(): DestinationStream {
  const { stdout } = process;
  stdout.on('error', () => undefined);
  return {
    write(line) {
      if (stdout.writableLength < MAX_UNREAD_BYTES) stdout.write(line);
    },
  };
}

export function createLogger(level: string, destination = standardOutput()): Logger {
  return pino({ level, serializers: { err: bareError } }, destination);
}

/** Sends Nest's own messages to the same log. Its account of starting up is only debug detail. */
export function nestLogger(logger: Logger): LoggerService {
  return {
    log(message: unknown) {
      logger.debug(message);
    },
    warn(message: unknown) {
      logger.warn(message);
    },
    error(message: unknown) {
      logger.error(message);
    },
  };
}
