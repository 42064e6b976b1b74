import { Args, Resolver } from '@nestjs/graphql';
import { Owner, Seated } from '../../battles/access/access.guard.js';
import type { Seat } from '../../battles/access/seat.js';
import { BattlesService, type CreatedBattle } from '../../battles/battles.service.js';
import { ArmyArgsDto, OrderAddressDto } from '../../battles/dto/address.dto.js';
import { At, OrderField } from '../../battles/game-fields.js';
import { PATCH_ARMY } from '../../battles/operations.js';
import { RefereeService } from '../../battles/referee/referee.service.js';
import type { BattleView } from '../../battles/view.js';
import { Budget, RequestBudget } from '../../platform/request-budget.js';
import { rollOnce } from '../../rolls/stateless.js';
import { InputArg, MutationField } from '../../platform/graphql/root-fields.js';
import { shape } from '../../platform/shapes/shapes.js';
import { exalted } from '../../rules/exalted/ruleset.js';
import { ExaltedBattleDto } from './dto/battle.dto.js';
import {
  CasualtyOrderDto,
  CompassionOrderDto,
  ObjectiveOrderDto,
  TacticsOrderDto,
  VirtueOrderDto,
} from './dto/orders.dto.js';
import {
  CasualtyInputDto,
  type CasualtyResultDto,
  PoolInputDto,
  type PoolResultDto,
} from './dto/rolls.dto.js';
import { ExaltedArmyPatchDto, ExaltedBattleInputDto } from './dto/setup.dto.js';
import { CREATE_BATTLE, ROLL_CASUALTY, ROLL_POOL } from './operations.js';
import { casualtyRoll, poolRoll } from './rolls.js';

@Resolver()
export class ExaltedResolver {
  constructor(
    private readonly battles: BattlesService,
    private readonly referee: RefereeService,
  ) {}

  @MutationField(ROLL_POOL)
  rollPool(
    @InputArg(PoolInputDto) input: PoolInputDto,
    @Budget() budget: RequestBudget,
  ): PoolResultDto {
    return rollOnce(poolRoll(input), input.seed, budget);
  }

  @MutationField(ROLL_CASUALTY)
  rollCasualty(
    @InputArg(CasualtyInputDto) input: CasualtyInputDto,
    @Budget() budget: RequestBudget,
  ): CasualtyResultDto {
    return rollOnce(casualtyRoll(input), input.seed, budget);
  }

  @MutationField(CREATE_BATTLE)
  create(
    @InputArg(ExaltedBattleInputDto) setup: ExaltedBattleInputDto,
    @Owner() owner: string | null,
  ): Promise<CreatedBattle> {
    return this.battles.create(exalted, setup, owner);
  }

  @MutationField({ ...PATCH_ARMY, name: 'patchExaltedArmy', returns: shape(ExaltedBattleDto) })
  patch(
    @Seated() seat: Seat,
    @Args() { army }: ArmyArgsDto,
    @InputArg(ExaltedArmyPatchDto, 'patch') patch: unknown,
  ): Promise<BattleView> {
    return this.referee.patch(seat, army, patch, exalted);
  }

  @OrderField('tactics', ExaltedBattleDto)
  tactics(
    @Seated() seat: Seat,
    @At() at: OrderAddressDto,
    @InputArg(TacticsOrderDto, 'order') order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, { ...at, phase: 'tactics' }, order, exalted);
  }

  @OrderField('valor', ExaltedBattleDto)
  valor(
    @Seated() seat: Seat,
    @At() at: OrderAddressDto,
    @InputArg(VirtueOrderDto, 'order') order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, { ...at, phase: 'valor' }, order, exalted);
  }

  @OrderField('conviction', ExaltedBattleDto)
  conviction(
    @Seated() seat: Seat,
    @At() at: OrderAddressDto,
    @InputArg(VirtueOrderDto, 'order') order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, { ...at, phase: 'conviction' }, order, exalted);
  }

  @OrderField('compassion', ExaltedBattleDto)
  compassion(
    @Seated() seat: Seat,
    @At() at: OrderAddressDto,
    @InputArg(CompassionOrderDto, 'order') order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, { ...at, phase: 'compassion' }, order, exalted);
  }

  @OrderField('temperance', ExaltedBattleDto)
  temperance(
    @Seated() seat: Seat,
    @At() at: OrderAddressDto,
    @InputArg(VirtueOrderDto, 'order') order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, { ...at, phase: 'temperance' }, order, exalted);
  }

  @OrderField('casualty', ExaltedBattleDto)
  casualty(
    @Seated() seat: Seat,
    @At() at: OrderAddressDto,
    @InputArg(CasualtyOrderDto, 'order') order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, { ...at, phase: 'casualty' }, order, exalted);
  }

  @OrderField('objective', ExaltedBattleDto)
  objective(
    @Seated() seat: Seat,
    @At() at: OrderAddressDto,
    @InputArg(ObjectiveOrderDto, 'order') order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, { ...at, phase: 'objective' }, order, exalted);
  }
}
