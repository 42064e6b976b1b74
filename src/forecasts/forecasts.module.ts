import { Module } from '@nestjs/common';
import { Forecasters } from './forecasters.js';
import { Thinkers } from './thinkers.js';

@Module({ providers: [Forecasters, Thinkers], exports: [Forecasters, Thinkers] })
export class ForecastsModule {}
