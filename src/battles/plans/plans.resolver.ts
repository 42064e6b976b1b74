import type { Type } from '@nestjs/common';
import { Args, Resolver } from '@nestjs/graphql';
import { InputArg, MutationField } from '../../platform/graphql/root-fields.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { ArmyArgsDto } from '../../engine/dto/address.dto.js';
import type { GameDefinition } from '../../engine/game.js';
import { inGame } from '../games/operations.js';
import type { BattleView } from '../../engine/view.js';
import { GIVE_PLAN } from './operations.js';
import { PlansService } from './plans.service.js';

export function plansResolver(game: GameDefinition): Type {
  @Resolver()
  class PlansResolver {
    constructor(private readonly plans: PlansService) {}

    @MutationField(inGame(game, GIVE_PLAN))
    give(
      @Seated() seat: Seat,
      @Args() { army }: ArmyArgsDto,
      @InputArg(game.plan) plan: unknown,
    ): Promise<BattleView> {
      return this.plans.give({ ...seat, meantFor: game.ruleset }, army, plan);
    }
  }
  return PlansResolver;
}
