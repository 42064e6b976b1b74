import { Injectable } from '@nestjs/common';
import { WorkerPool } from './worker-pool.js';

export const MAX_WAITING_ADVICE = 64;

/** The threads that give advice, which neither holds up a real battle nor waits behind a forecast. */
@Injectable()
export class Advisers extends WorkerPool {
  constructor() {
    super(MAX_WAITING_ADVICE);
  }
}
