import { Injectable } from '@nestjs/common';
import { WorkerPool } from './worker-pool.js';

const MAX_WAITING = 256;

/** The threads in which doctrines give the orders of real battles. Nothing else queues here. */
@Injectable()
export class Thinkers extends WorkerPool {
  constructor() {
    super(MAX_WAITING);
  }
}
