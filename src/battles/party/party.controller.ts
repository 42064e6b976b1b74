import { Body, Controller, Delete, Param, Post, Put, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Endpoint } from '../../platform/endpoint.js';
import { TAGS } from '../../platform/openapi.js';
import { shape } from '../../engine/input/shapes.js';
import { Seated } from '../access/access.guard.js';
import type { Seat } from '../access/seat.js';
import { BattleIdDto } from '../../engine/dto/address.dto.js';
import { DEED_PROPOSAL, DEED_RULING } from '../../engine/dto/kinds.js';
import { battlePath, type BattleView } from '../../engine/view.js';
import {
  ADD_HERO,
  ADD_NOTE,
  PROPOSE_DEED,
  REMOVE_HERO,
  RULE_ON_DEED,
  WITHDRAW_DEED,
} from './operations.js';
import { DeedPathDto, HeroPathDto, NewHeroInputDto, NoteInputDto } from '../../engine/dto/party.dto.js';
import { type AddedHero, PartyService } from './party.service.js';

const PROPOSALS = {
  'A clever deed': { hero: 'jade', text: 'Cuts the rope bridge' },
  'A risky one, in Exalted': {
    hero: 'jade',
    text: 'Duels their champion',
    check: { dice: 8, difficulty: 3 },
  },
};

const RULINGS = { Grant: { granted: true, worth: 3 }, Refuse: { granted: false } };

@ApiTags(TAGS.party)
@Controller('v1/battles/:id')
export class PartyController {
  constructor(private readonly party: PartyService) {}

  @Post('heroes')
  @Endpoint(ADD_HERO, { status: 201, path: BattleIdDto, body: shape(NewHeroInputDto) })
  async addHero(
    @Seated() seat: Seat,
    @Body() hero: NewHeroInputDto,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<AddedHero> {
    const added = await this.party.addHero(seat, hero);
    reply.header('location', `${battlePath(seat.battleId)}/heroes/${hero.key}`);
    return added;
  }

  @Delete('heroes/:hero')
  @Endpoint(REMOVE_HERO, { path: HeroPathDto })
  removeHero(@Seated() seat: Seat, @Param() { hero }: HeroPathDto): Promise<BattleView> {
    return this.party.removeHero(seat, hero);
  }

  @Post('deeds')
  @Endpoint(PROPOSE_DEED, { path: BattleIdDto, body: DEED_PROPOSAL, examples: PROPOSALS })
  proposeDeed(@Seated() seat: Seat, @Body() proposal: unknown): Promise<BattleView> {
    return this.party.proposeDeed(seat, proposal);
  }

  @Put('deeds/:deed/ruling')
  @Endpoint(RULE_ON_DEED, { path: DeedPathDto, body: DEED_RULING, examples: RULINGS })
  ruleOnDeed(
    @Seated() seat: Seat,
    @Param() { deed }: DeedPathDto,
    @Body() ruling: unknown,
  ): Promise<BattleView> {
    return this.party.ruleOnDeed(seat, deed, ruling);
  }

  @Delete('deeds/:deed')
  @Endpoint(WITHDRAW_DEED, { path: DeedPathDto })
  withdrawDeed(@Seated() seat: Seat, @Param() { deed }: DeedPathDto): Promise<BattleView> {
    return this.party.withdrawDeed(seat, deed);
  }

  @Post('notes')
  @Endpoint(ADD_NOTE, { path: BattleIdDto, body: shape(NoteInputDto) })
  addNote(@Seated() seat: Seat, @Body() { text }: NoteInputDto): Promise<BattleView> {
    return this.party.addNote(seat, text);
  }
}
