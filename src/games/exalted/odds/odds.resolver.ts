import { Resolver } from '@nestjs/graphql';
import { InputArg, QueryField } from '../../../platform/graphql/root-fields.js';
import { Budget, RequestBudget } from '../../../platform/request-budget.js';
import type { ForecastDto } from '../../../rolls/odds/forecast.dto.js';
import { Forecasters } from '../../../workers/forecasters.js';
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

@Resolver()
export class ExaltedOddsResolver {
  constructor(private readonly forecasters: Forecasters) {}

  @QueryField(POOL_ODDS)
  pool(
    @InputArg(PoolOddsInputDto) input: PoolOddsInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<PoolOddsDto> {
    return answerPool(input, budget);
  }

  @QueryField(CASUALTY_ODDS)
  casualty(
    @InputArg(CasualtyOddsInputDto) input: CasualtyOddsInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<CasualtyOddsDto> {
    return answerCasualty(input, budget);
  }

  @QueryField(OBJECTIVE_ODDS)
  objective(
    @InputArg(ObjectiveOddsInputDto) input: ObjectiveOddsInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<ObjectiveOddsDto> {
    return answerObjective(input, budget);
  }

  @QueryField(FORECAST)
  forecast(
    @InputArg(ExaltedForecastInputDto) setup: ExaltedForecastInputDto,
    @Budget() budget: RequestBudget,
  ): Promise<ForecastDto> {
    return this.forecasters.forecast(EXALTED_RULES, setup, budget);
  }
}
