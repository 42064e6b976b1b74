import { Module } from '@nestjs/common';
import { Advisers } from './advisers.js';
import { Forecasters } from './forecasters.js';
import { Thinkers } from './thinkers.js';

@Module({
  providers: [Advisers, Forecasters, Thinkers],
  exports: [Advisers, Forecasters, Thinkers],
})
export class WorkersModule {}
