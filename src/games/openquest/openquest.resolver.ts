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
import { openQuest } from '../../rules/openquest/ruleset.js';
import { OpenQuestBattleDto } from './dto/battle.dto.js';
import {
  CheckInputDto,
  type CheckResultDto,
  OpposedInputDto,
  type OpposedResultDto,
} from './dto/checks.dto.js';
import { ClashInputDto, type ClashResultDto } from './dto/clash.dto.js';
import { AttackOrderDto, MoraleOrderDto } from './dto/orders.dto.js';
import { OpenQuestArmyPatchDto, OpenQuestBattleInputDto } from './dto/setup.dto.js';
import { CREATE_BATTLE, ROLL_CHECK, ROLL_CLASH, ROLL_OPPOSED } from './operations.js';
import { checkRoll, clashOnce, opposedRoll } from './rolls.js';

@Resolver()
export class OpenQuestResolver {
  constructor(
    private readonly battles: BattlesService,
    private readonly referee: RefereeService,
  ) {}

  @MutationField(ROLL_CHECK)
  rollCheck(
    @InputArg(CheckInputDto) input: CheckInputDto,
    @Budget() budget: RequestBudget,
  ): CheckResultDto {
    return rollOnce(checkRoll(input), input.seed, budget);
  }

  @MutationField(ROLL_OPPOSED)
  rollOpposed(
    @InputArg(OpposedInputDto) input: OpposedInputDto,
    @Budget() budget: RequestBudget,
  ): OpposedResultDto {
    return rollOnce(opposedRoll(input), input.seed, budget);
  }

  @MutationField(ROLL_CLASH)
  rollClash(
    @InputArg(ClashInputDto) input: ClashInputDto,
    @Budget() budget: RequestBudget,
  ): ClashResultDto {
    return clashOnce(input, budget);
  }

  @MutationField(CREATE_BATTLE)
  create(
    @InputArg(OpenQuestBattleInputDto) setup: OpenQuestBattleInputDto,
    @Owner() owner: string | null,
  ): Promise<CreatedBattle> {
    return this.battles.create(openQuest, setup, owner);
  }

  @MutationField({ ...PATCH_ARMY, name: 'patchOpenQuestArmy', returns: shape(OpenQuestBattleDto) })
  patch(
    @Seated() seat: Seat,
    @Args() { army }: ArmyArgsDto,
    @InputArg(OpenQuestArmyPatchDto, 'patch') patch: unknown,
  ): Promise<BattleView> {
    return this.referee.patch(seat, army, patch, openQuest);
  }

  @OrderField('attack', OpenQuestBattleDto)
  attack(
    @Seated() seat: Seat,
    @At() at: OrderAddressDto,
    @InputArg(AttackOrderDto, 'order') order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, { ...at, phase: 'attack' }, order, openQuest);
  }

  @OrderField('morale', OpenQuestBattleDto)
  morale(
    @Seated() seat: Seat,
    @At() at: OrderAddressDto,
    @InputArg(MoraleOrderDto, 'order') order: unknown,
  ): Promise<BattleView> {
    return this.battles.submit(seat, { ...at, phase: 'morale' }, order, openQuest);
  }
}
