import { setMembers } from '../../engine/input/unions.js';
import { CLOCK_EVENTS } from '../clock/events.dto.js';
import { BattleDto } from '../../engine/dto/battle.dto.js';
import { COMMON_EVENTS, EventDto } from '../../engine/dto/event.dto.js';
import {
  ARMY_PATCH,
  DEED_CHECK,
  DEED_PROPOSAL,
  DEED_ROLL,
  DEED_RULING,
  DOCTRINE,
  KNOWN_PHASE,
  ORDER,
  PLAN,
  RECRUIT,
  SEQUEL,
} from '../../engine/dto/kinds.js';
import { PARTY_EVENTS } from '../party/events.dto.js';
import type { GameDefinition } from '../../engine/game.js';
import { orderSubmission } from './operations.js';

function checkDistinct(what: string, names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) throw new Error(`Two games have the ${what} ${repeated}`);
}

function orderFieldsOf(game: GameDefinition): string[] {
  return game.ruleset.phases.map(({ name }) => orderSubmission(game, name).name);
}

/** Completes what both API documents say of any game's battles, or fails if two games collide. */
export function describeGames(games: readonly GameDefinition[]): void {
  checkDistinct(
    'name',
    games.map(({ ruleset }) => ruleset.name),
  );
  checkDistinct('mutation', games.flatMap(orderFieldsOf));
  setMembers(
    BattleDto,
    games.map(({ battle }) => battle),
  );
  setMembers(EventDto, [
    ...COMMON_EVENTS,
    ...PARTY_EVENTS,
    ...CLOCK_EVENTS,
    ...games.flatMap(({ events }) => events),
  ]);
  KNOWN_PHASE.setValues(games.flatMap(({ ruleset }) => ruleset.phases.map(({ name }) => name)));
  DOCTRINE.setValues(games.flatMap(({ commander }) => commander.doctrines));
  ORDER.setMembers(
    games.flatMap(({ orders }) => Object.values(orders)),
    games.flatMap(({ examples }) => examples.orders),
  );
  PLAN.setMembers(games.map(({ plan }) => plan));
  ARMY_PATCH.setMembers(games.map(({ patch }) => patch));
  RECRUIT.setMembers(games.flatMap(({ recruit }) => recruit ?? []));
  DEED_PROPOSAL.setMembers(games.map(({ deeds }) => deeds.proposal));
  DEED_RULING.setMembers(games.map(({ deeds }) => deeds.ruling));
  DEED_CHECK.setMembers(games.map(({ deeds }) => deeds.check));
  DEED_ROLL.setMembers(games.map(({ deeds }) => deeds.roll));
  SEQUEL.setMembers(games.map(({ sequel }) => sequel));
}
