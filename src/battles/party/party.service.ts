import { Injectable } from '@nestjs/common';
import { readInput } from '../../engine/input/read-input.js';
import { shape } from '../../engine/input/shapes.js';
import {
  type DeedRuling,
  type Proposal,
  proposeDeed,
  ruleOnDeed,
  withdrawDeed,
} from '../../rules/battle/party/deeds.js';
import { addHero, addNote, removeHero } from '../../rules/battle/party/heroes.js';
import { type HeroSetup, musterHero } from '../../rules/battle/party/party.js';
import { authorOf, type Seat } from '../access/seat.js';
import { TokenIssue } from '../../engine/tokens.js';
import { CommandRunner } from '../command-runner.js';
import type { BattleView } from '../../engine/view.js';

export interface AddedHero {
  readonly battle: BattleView;
  readonly token: string;
}

/** Heroes, their deeds and everybody's notes. A body that differs by game is read with the battle. */
@Injectable()
export class PartyService {
  constructor(private readonly commands: CommandRunner) {}

  async addHero(seat: Seat, { army, ...hero }: HeroSetup & { army: string }): Promise<AddedHero> {
    const issue = new TokenIssue(seat.mint);
    const token = issue.forPlace('hero', army, hero.key);
    const battle = await this.commands.run(seat, {
      decide: (_game, play) => addHero(play, army, musterHero(hero)),
      issued: issue.stored,
    });
    return { battle, token };
  }

  removeHero(seat: Seat, hero: string): Promise<BattleView> {
    return this.commands.run(seat, {
      decide: ({ ruleset }, play) => removeHero(ruleset, play, hero),
      write: (_game, locked) => locked.tokens.revokeHero(hero),
    });
  }

  proposeDeed(seat: Seat, body: unknown): Promise<BattleView> {
    return this.commands.run(seat, {
      talk: seat.role !== 'gm',
      decide({ ruleset, deeds }, play) {
        const proposal = readInput(shape(deeds.proposal), body) as Proposal;
        return proposeDeed(ruleset, play, authorOf(seat), proposal);
      },
    });
  }

  ruleOnDeed(seat: Seat, deed: number, body: unknown): Promise<BattleView> {
    return this.commands.run(seat, {
      decide: ({ ruleset, deeds }, play) =>
        ruleOnDeed(ruleset, play, deed, readInput(shape(deeds.ruling), body) as DeedRuling),
    });
  }

  withdrawDeed(seat: Seat, deed: number): Promise<BattleView> {
    return this.commands.run(seat, {
      decide: ({ ruleset }, play) => withdrawDeed(ruleset, play, authorOf(seat), deed),
    });
  }

  addNote(seat: Seat, text: string): Promise<BattleView> {
    return this.commands.run(seat, {
      talk: seat.role !== 'gm',
      decide: (_game, play) => addNote(play, authorOf(seat), text),
    });
  }
}
