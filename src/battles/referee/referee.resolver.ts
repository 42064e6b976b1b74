import { Args, Resolver } from '@nestjs/graphql';
import { InputArg, MutationField } from '../../platform/graphql/root-fields.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { BattleArgsDto } from '../../engine/dto/address.dto.js';
import { RewindInputDto, RulingInputDto, TokenInputDto } from '../../engine/dto/referee.dto.js';
import type { NewTokenDto } from '../../engine/dto/seat.dto.js';
import { DELETE_BATTLE, END_BATTLE, REPLACE_TOKEN, REWIND } from '../operations.js';
import { RefereeService } from './referee.service.js';
import type { BattleView } from '../../engine/view.js';

@Resolver()
export class RefereeResolver {
  constructor(private readonly referee: RefereeService) {}

  @MutationField(END_BATTLE)
  rule(
    @Seated() seat: Seat,
    @Args() _args: BattleArgsDto,
    @InputArg(RulingInputDto) ruling: RulingInputDto,
  ): Promise<BattleView> {
    return this.referee.rule(seat, ruling);
  }

  @MutationField(REWIND)
  rewind(
    @Seated() seat: Seat,
    @Args() _args: BattleArgsDto,
    @InputArg(RewindInputDto) to: RewindInputDto,
  ): Promise<BattleView> {
    return this.referee.rewind(seat, to);
  }

  @MutationField(REPLACE_TOKEN)
  replaceToken(
    @Seated() seat: Seat,
    @Args() _args: BattleArgsDto,
    @InputArg(TokenInputDto) request: TokenInputDto,
  ): Promise<NewTokenDto> {
    return this.referee.replaceToken(seat, request);
  }

  @MutationField(DELETE_BATTLE)
  async delete(@Seated() seat: Seat, @Args() _args: BattleArgsDto): Promise<boolean> {
    return (await this.referee.delete(seat)) === null;
  }
}
