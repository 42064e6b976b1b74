import { Args, Resolver } from '@nestjs/graphql';
import { InputArg, MutationField } from '../../platform/graphql/root-fields.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { BattleArgsDto } from '../../engine/dto/address.dto.js';
import type { BattleView } from '../../engine/view.js';
import { REMOVE_TURN_LIMIT, SET_TURN_LIMIT } from './operations.js';
import { TurnLimitInputDto } from '../../engine/dto/turn-limit.dto.js';
import { TurnLimitService } from './turn-limit.service.js';

@Resolver()
export class TurnLimitResolver {
  constructor(private readonly turnLimits: TurnLimitService) {}

  @MutationField(SET_TURN_LIMIT)
  set(
    @Seated() seat: Seat,
    @Args() _args: BattleArgsDto,
    @InputArg(TurnLimitInputDto) limit: TurnLimitInputDto,
  ): Promise<BattleView> {
    return this.turnLimits.set(seat, limit);
  }

  @MutationField(REMOVE_TURN_LIMIT)
  remove(@Seated() seat: Seat, @Args() _args: BattleArgsDto): Promise<BattleView> {
    return this.turnLimits.set(seat, null);
  }
}
