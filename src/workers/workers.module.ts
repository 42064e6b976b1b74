import { Module } from '@nestjs/common';
import { Advisers } from './advisers.js';
import { Forecasters } from './forecasters.js';
import { Finishers, Thinkers } from './thinkers.js';

@Module({
  providers: [Advisers, Finishers, Forecasters, Thinkers],
  exports: [Advisers, Finishers, Forecasters, Thinkers],
})
export class WorkersModule {}
