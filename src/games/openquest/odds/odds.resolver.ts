import { Resolver } from '@nestjs/graphql';
import { InputArg, QueryField } from '../../../platform/graphql/root-fields.js';
import { Budget, RequestBudget } from '../../../platform/request-budget.js';
import type { ForecastDto } from '../../../rolls/odds/forecast.dto.js';
import { Forecasters } from '../../../workers/forecasters.js';
import { OpposedInputDto } from '../dto/checks.dto.js';
import { ClashInputDto } from '../dto/clash.dto.js';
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

@Resolver()
export class OpenQuestOddsResolver {
  constructor(private readonly forecasters: Forecasters) {}

  @QueryField(CHECK_ODDS)
  check(
    @InputArg(CheckOddsInputDto) input: CheckOddsInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<CheckOddsDto> {
    return answerCheck(input, budget);
  }

  @QueryField(OPPOSED_ODDS)
  opposed(
    @InputArg(OpposedInputDto) input: OpposedInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<OpposedOddsDto> {
    return answerOpposed(input, budget);
  }

  @QueryField(CLASH_ODDS)
  clash(
    @InputArg(ClashInputDto) input: ClashInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<ClashOddsDto> {
    return answerClash(input, budget);
  }

  @QueryField(FORECAST)
  forecast(
    @InputArg(OpenQuestForecastInputDto) setup: OpenQuestForecastInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<ForecastDto> {
    return this.forecasters.forecast(OPENQUEST_RULES, setup, budget);
  }
}
