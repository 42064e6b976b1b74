import { Module } from '@nestjs/common';
import { Thinkers } from './thinkers.js';

@Module({ providers: [Thinkers], exports: [Thinkers] })
export class ForecastsModule {}
