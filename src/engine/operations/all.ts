import '../dto/party-events.dto.js';
import * as battles from './battles.js';
import type { GameDefinition, Operation } from './operation.js';
import * as campaign from './campaign.js';
import * as orders from './orders.js';
import * as party from './party.js';
import * as records from './records.js';
import * as referee from './referee.js';
import { STREAM_OPERATIONS } from './streams.js';

const { creation, ...reads } = battles;

/** What any host can do with battles of these games, and each game's own operations. */
export function operationsOf(games: readonly GameDefinition[]): Operation[] {
  return [
    ...[reads, orders, party, campaign, records, referee].flatMap((file) =>
      Object.values<Operation>(file),
    ),
    ...games.flatMap((game) => [creation(game), ...game.operations]),
    ...STREAM_OPERATIONS,
  ];
}
