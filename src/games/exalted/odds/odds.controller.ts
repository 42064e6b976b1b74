import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Endpoint } from '../../../platform/endpoint.js';
import { TAGS } from '../../../platform/openapi.js';
import { Budget, RequestBudget } from '../../../platform/request-budget.js';
import { shape } from '../../../engine/input/shapes.js';
import type { ForecastDto } from '../../../rolls/odds/forecast.dto.js';
import { Forecasters } from '../../../workers/forecasters.js';
import { PASS_OF_SIGHS } from '../examples.js';
import { EXALTED_RULES } from '../rules.js';
import { answerCasualty, answerObjective, answerPool } from './answers.js';
import {
  type CasualtyOddsDto,
  CasualtyOddsInputDto,
  ExaltedForecastInputDto,
  type ObjectiveOddsDto,
  ObjectiveOddsInputDto,
  type PoolOddsDto,
  PoolOddsInputDto,
} from './odds.dto.js';
import { CASUALTY_ODDS, FORECAST, OBJECTIVE_ODDS, POOL_ODDS } from './operations.js';

@Controller('v1/exalted')
@ApiTags(TAGS.odds)
export class ExaltedOddsController {
  constructor(private readonly forecasters: Forecasters) {}

  @Get('odds/pool')
  @Endpoint(POOL_ODDS, { query: PoolOddsInputDto })
  pool(@Query() input: PoolOddsInputDto, @Budget() budget: RequestBudget): Promise<PoolOddsDto> {
    return answerPool(input, budget);
  }

  @Get('odds/casualty')
  @Endpoint(CASUALTY_ODDS, { query: CasualtyOddsInputDto })
  casualty(
    @Query() input: CasualtyOddsInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<CasualtyOddsDto> {
    return answerCasualty(input, budget);
  }

  @Get('odds/objective')
  @Endpoint(OBJECTIVE_ODDS, { query: ObjectiveOddsInputDto })
  objective(
    @Query() input: ObjectiveOddsInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<ObjectiveOddsDto> {
    return answerObjective(input, budget);
  }

  @Post('forecasts')
  @Endpoint(FORECAST, {
    body: shape(ExaltedForecastInputDto),
    examples: { 'The Pass of Sighs': PASS_OF_SIGHS },
  })
  forecast(
    @Body() setup: ExaltedForecastInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<ForecastDto> {
    return this.forecasters.forecast(EXALTED_RULES, setup, budget);
  }
}
