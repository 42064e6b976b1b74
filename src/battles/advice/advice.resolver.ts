import { Args, Resolver } from '@nestjs/graphql';
import { QueryField } from '../../platform/graphql/root-fields.js';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { typed } from '../../engine/input/unions.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { ArmyArgsDto } from '../../engine/dto/address.dto.js';
import { Games, orderShapeOf } from '../games/games.js';
import type { AdviceDto } from '../../engine/dto/advice.dto.js';
import { AdviceService } from './advice.service.js';
import { GET_ADVICE } from './operations.js';

@Resolver()
export class AdviceResolver {
  constructor(
    private readonly games: Games,
    private readonly advice: AdviceService,
  ) {}

  @QueryField(GET_ADVICE)
  async advise(
    @Seated() seat: Seat,
    @Args() { army }: ArmyArgsDto,
    @Budget() budget: RequestBudget,
  ): Promise<AdviceDto> {
    budget.spend('army', { advice: 1 });
    const advice = await this.advice.advise(seat, army);
    const orders = advice.orders.map(({ order, probability }) => ({
      order: typed(order, orderShapeOf(this.games.of(advice), advice)),
      probability,
    }));
    return { ...advice, orders };
  }
}
