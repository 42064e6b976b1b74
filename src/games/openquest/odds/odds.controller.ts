import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Endpoint } from '../../../platform/endpoint.js';
import { TAGS } from '../../../platform/openapi.js';
import { Budget, RequestBudget } from '../../../platform/request-budget.js';
import { shape } from '../../../engine/input/shapes.js';
import type { ForecastDto } from '../../../rolls/odds/forecast.dto.js';
import { Forecasters } from '../../../workers/forecasters.js';
import { OpposedInputDto } from '../dto/checks.dto.js';
import { ClashInputDto } from '../dto/clash.dto.js';
import { ZAMA } from '../examples.js';
import { OPENQUEST_RULES } from '../rules.js';
import { answerCheck, answerClash, answerOpposed } from './answers.js';
import {
  type CheckOddsDto,
  CheckOddsInputDto,
  type ClashOddsDto,
  OpenQuestForecastInputDto,
  type OpposedOddsDto,
} from './odds.dto.js';
import { CHECK_ODDS, CLASH_ODDS, FORECAST, OPPOSED_ODDS } from './operations.js';

@Controller('v1/openquest')
@ApiTags(TAGS.odds)
export class OpenQuestOddsController {
  constructor(private readonly forecasters: Forecasters) {}

  @Get('odds/check')
  @Endpoint(CHECK_ODDS, { query: CheckOddsInputDto })
  check(@Query() input: CheckOddsInputDto, @Budget() budget: RequestBudget): Promise<CheckOddsDto> {
    return answerCheck(input, budget);
  }

  @Post('odds/opposed')
  @Endpoint(OPPOSED_ODDS, {
    body: shape(OpposedInputDto),
    examples: {
      'A veteran and a novice': { checks: [{ skill: 80 }, { skill: 45, modifier: 25 }] },
    },
  })
  opposed(
    @Body() input: OpposedInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<OpposedOddsDto> {
    return answerOpposed(input, budget);
  }

  @Post('odds/clash')
  @Endpoint(CLASH_ODDS, { body: shape(ClashInputDto), examples: { Zama: { armies: ZAMA.armies } } })
  clash(@Body() input: ClashInputDto, @Budget() budget: RequestBudget): Promise<ClashOddsDto> {
    return answerClash(input, budget);
  }

  @Post('forecasts')
  @Endpoint(FORECAST, { body: shape(OpenQuestForecastInputDto), examples: { Zama: ZAMA } })
  forecast(
    @Body() setup: OpenQuestForecastInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<ForecastDto> {
    return this.forecasters.forecast(OPENQUEST_RULES, setup, budget);
  }
}
