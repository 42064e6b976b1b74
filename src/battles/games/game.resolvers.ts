import type { Type } from '@nestjs/common';
import { Args, Resolver } from '@nestjs/graphql';
import { InputArg, MutationField } from '../../platform/graphql/root-fields.js';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { Owner, Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { BattlesService } from '../battles.service.js';
import { type CreatedBattle, CreationService } from '../creation.service.js';
import { ArmyArgsDto, BattleArgsDto, OrderAddressDto } from '../../engine/dto/address.dto.js';
import { ADD_ARMY, PATCH_ARMY } from '../operations.js';
import { deedsResolver } from '../party/party.resolver.js';
import { plansResolver } from '../plans/plans.resolver.js';
import { type AddedArmy, RefereeService } from '../referee/referee.service.js';
import type { BattleView } from '../../engine/view.js';
import type { GameDefinition } from '../../engine/game.js';
import { creation, inGame, orderSubmission } from './operations.js';

function orderResolver(game: GameDefinition, phase: string, dto: Type): Type {
  @Resolver()
  class OrderResolver {
    constructor(private readonly battles: BattlesService) {}

    @MutationField(orderSubmission(game, phase))
    submit(
      @Seated() seat: Seat,
      @InputArg(OrderAddressDto, 'at') at: OrderAddressDto,
      @InputArg(dto, 'order') order: unknown,
    ): Promise<BattleView> {
      return this.battles.submit({ ...seat, meantFor: game.ruleset }, { ...at, phase }, order);
    }
  }
  return OrderResolver;
}

function recruitResolver(game: GameDefinition, dto: Type): Type {
  @Resolver()
  class RecruitResolver {
    constructor(private readonly referee: RefereeService) {}

    @MutationField(inGame(game, ADD_ARMY))
    add(
      @Seated() seat: Seat,
      @Args() _args: BattleArgsDto,
      @InputArg(dto) army: unknown,
    ): Promise<AddedArmy> {
      return this.referee.addArmy({ ...seat, meantFor: game.ruleset }, army);
    }
  }
  return RecruitResolver;
}

/** The GraphQL fields of a battle whose input differs by game. */
export function gameResolvers(game: GameDefinition): Type[] {
  @Resolver()
  class GameResolver {
    constructor(
      private readonly creations: CreationService,
      private readonly referee: RefereeService,
    ) {}

    @MutationField(creation(game))
    create(
      @InputArg(game.setup) setup: unknown,
      @Owner() owner: string | null,
      @Budget() budget: RequestBudget,
    ): Promise<CreatedBattle> {
      return this.creations.create(game, setup, owner, budget);
    }

    @MutationField(inGame(game, PATCH_ARMY))
    patch(
      @Seated() seat: Seat,
      @Args() { army }: ArmyArgsDto,
      @InputArg(game.patch, 'patch') patch: unknown,
    ): Promise<BattleView> {
      return this.referee.patch({ ...seat, meantFor: game.ruleset }, army, patch);
    }
  }
  const orders = Object.entries(game.orders);
  return [
    GameResolver,
    deedsResolver(game),
    plansResolver(game),
    ...orders.map(([phase, dto]) => orderResolver(game, phase, dto)),
    ...(game.recruit ? [recruitResolver(game, game.recruit)] : []),
  ];
}
