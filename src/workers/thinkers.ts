import { Injectable } from '@nestjs/common';
import { WorkerPool } from './worker-pool.js';

const MAX_WAITING = 256;

/** The threads in which doctrines answer people's orders. Nothing else queues here. */
@Injectable()
export class Thinkers extends WorkerPool {
  constructor() {
    super(MAX_WAITING);
  }
}

/** The threads in which doctrines fight out a battle with no person in it, which can take seconds. */
@Injectable()
export class Finishers extends WorkerPool {
  constructor() {
    // One at a time for each caller, or the main thread would have several to store at once.
    super(MAX_WAITING, 1);
  }
}
