import type { Type } from '@nestjs/common';
import { Args, Resolver } from '@nestjs/graphql';
import { InputArg, MutationField } from '../../platform/graphql/root-fields.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { BattleArgsDto } from '../../engine/dto/address.dto.js';
import type { GameDefinition } from '../../engine/game.js';
import { inGame } from '../games/operations.js';
import type { BattleView } from '../../engine/view.js';
import {
  ADD_HERO,
  ADD_NOTE,
  PROPOSE_DEED,
  REMOVE_HERO,
  RULE_ON_DEED,
  WITHDRAW_DEED,
} from './operations.js';
import { DeedArgsDto, HeroArgsDto, NewHeroInputDto, NoteInputDto } from '../../engine/dto/party.dto.js';
import { type AddedHero, PartyService } from './party.service.js';

@Resolver()
export class PartyResolver {
  constructor(private readonly party: PartyService) {}

  @MutationField(ADD_HERO)
  addHero(
    @Seated() seat: Seat,
    @Args() _args: BattleArgsDto,
    @InputArg(NewHeroInputDto) hero: NewHeroInputDto,
  ): Promise<AddedHero> {
    return this.party.addHero(seat, hero);
  }

  @MutationField(REMOVE_HERO)
  removeHero(@Seated() seat: Seat, @Args() { hero }: HeroArgsDto): Promise<BattleView> {
    return this.party.removeHero(seat, hero);
  }

  @MutationField(WITHDRAW_DEED)
  withdrawDeed(@Seated() seat: Seat, @Args() { deed }: DeedArgsDto): Promise<BattleView> {
    return this.party.withdrawDeed(seat, deed);
  }

  @MutationField(ADD_NOTE)
  addNote(
    @Seated() seat: Seat,
    @Args() _args: BattleArgsDto,
    @InputArg(NoteInputDto) { text }: NoteInputDto,
  ): Promise<BattleView> {
    return this.party.addNote(seat, text);
  }
}

/** A deed's check differs by game, and so do the fields that take one. */
export function deedsResolver(game: GameDefinition): Type {
  @Resolver()
  class DeedsResolver {
    constructor(private readonly party: PartyService) {}

    @MutationField(inGame(game, PROPOSE_DEED))
    propose(
      @Seated() seat: Seat,
      @Args() _args: BattleArgsDto,
      @InputArg(game.deeds.proposal) proposal: unknown,
    ): Promise<BattleView> {
      return this.party.proposeDeed({ ...seat, meantFor: game.ruleset }, proposal);
    }

    @MutationField(inGame(game, RULE_ON_DEED))
    rule(
      @Seated() seat: Seat,
      @Args() { deed }: DeedArgsDto,
      @InputArg(game.deeds.ruling) ruling: unknown,
    ): Promise<BattleView> {
      return this.party.ruleOnDeed({ ...seat, meantFor: game.ruleset }, deed, ruling);
    }
  }
  return DeedsResolver;
}
