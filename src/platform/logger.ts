import type { LoggerService } from '@nestjs/common';
import { type DestinationStream, type Logger, pino } from 'pino';

/** A database driver hangs rows and parameters on its errors, and those can hold a seed. */
function bareError(error: unknown): object {
  const { name, message, code, stack } = Object(error) as NodeJS.ErrnoException;
  return { type: name, message, code, stack };
}

/**
 * Writes the lines of one turn of the event loop together, since each write is a system call. Those
 * that a full disk refuses are lost, where pino's own destination would end the process.
 */
function standardOutput(): DestinationStream {
  let lines = '';
  function flush(): void {
    if (lines !== '') process.stdout.write(lines);
    lines = '';
  }
  process.stdout.on('error', () => undefined);
  process.on('exit', flush);
  return {
    write(line) {
      if (lines === '') setImmediate(flush);
      lines += line;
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
