import { Args, Resolver } from '@nestjs/graphql';
import { InputArg, MutationField, QueryField } from '../platform/graphql/root-fields.js';
import { Budget, RequestBudget } from '../platform/request-budget.js';
import { typed } from '../engine/input/unions.js';
import { shape } from '../engine/input/shapes.js';
import type { Setup } from '../rules/battle/state.js';
import { Owner, Seated } from './access/access.guard.js';
import type { Seat } from './access/seat.js';
import { type BattleList, BattlesService } from './battles.service.js';
import {
  ArmyArgsDto,
  BattleArgsDto,
  BattleIdDto,
  BattleQueryDto,
  BattleRefsDto,
  OrderAddressDto,
  PhaseArgsDto,
  SequelQueryDto,
} from '../engine/dto/address.dto.js';
import { BattleSeatDto } from '../engine/dto/seat.dto.js';
import { Games, orderShapeOf } from './games/games.js';
import {
  CONCEDE,
  FIND_BATTLES,
  GET_BATTLE,
  GET_SEAT,
  GET_SEQUEL,
  LIST_BATTLES,
  WITHDRAW_ORDER,
} from './operations.js';
import { DEFAULT_PAGE_SIZE } from '../engine/paging.js';
import type { BattleView } from '../engine/view.js';

@Resolver()
export class BattlesResolver {
  constructor(
    private readonly games: Games,
    private readonly battles: BattlesService,
  ) {}

  @QueryField(GET_BATTLE)
  get(@Seated() seat: Seat, @Args() _args: BattleIdDto): Promise<BattleView> {
    return this.battles.get(seat);
  }

  @QueryField({ ...GET_SEAT, returns: shape(BattleSeatDto) })
  async seat(@Seated() seat: Seat, @Args() _args: BattleArgsDto): Promise<BattleSeatDto> {
    const view = await this.battles.seat(seat);
    const { battle, sealedOrder, plan } = view;
    const game = this.games.of(battle);
    return {
      ...view,
      sealedOrder: sealedOrder && typed(sealedOrder, orderShapeOf(game, battle)),
      plan: plan && typed(plan, shape(game.plan)),
    };
  }

  @QueryField(GET_SEQUEL)
  async sequel(
    @Seated() seat: Seat,
    @Args() _args: BattleArgsDto,
    @Args() { recovered }: SequelQueryDto,
  ): Promise<Setup> {
    const { game, setup } = await this.battles.sequel(seat, recovered);
    return typed(setup, shape(game.sequel));
  }

  @QueryField(FIND_BATTLES, 'items')
  async find(
    @Args() { refs }: BattleRefsDto,
    @Budget() budget: RequestBudget,
  ): Promise<(BattleView | null)[]> {
    budget.spend('refs', { refs: refs.length });
    const found = [];
    for (const { id, token } of refs) {
      await budget.takeTurn();
      found.push(await this.battles.find(id, token));
    }
    return found;
  }

  @QueryField(LIST_BATTLES)
  list(
    @Owner() owner: string | null,
    @Args() query: BattleQueryDto,
    @Budget() budget: RequestBudget,
  ): Promise<BattleList> {
    budget.spend('limit', { results: query.limit ?? DEFAULT_PAGE_SIZE });
    return this.battles.list(owner, query, budget);
  }

  @MutationField(WITHDRAW_ORDER)
  withdraw(
    @Seated() seat: Seat,
    @InputArg(OrderAddressDto, 'at') at: OrderAddressDto,
    @Args() { phase }: PhaseArgsDto,
  ): Promise<BattleView> {
    return this.battles.withdraw(seat, { ...at, phase });
  }

  @MutationField(CONCEDE)
  concede(@Seated() seat: Seat, @Args() { army }: ArmyArgsDto): Promise<BattleView> {
    return this.battles.concede(seat, army);
  }
}
