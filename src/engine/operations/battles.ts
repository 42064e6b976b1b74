import { armyWithPart } from '../../rules/battle/orders.js';
import { sequelOf } from '../../rules/battle/sequel.js';
import { restored } from '../../rules/battle/start.js';
import { MAX_ADVICE } from '../budget.js';
import { BattleQueryDto, BattleRefsDto, SequelQueryDto } from '../dto/address.dto.js';
import { AdviceDto, SeatDto } from '../dto/seat.dto.js';
import { BattleDto, BattleListDto, BattleSeatDto } from '../dto/battle.dto.js';
import { SEQUEL } from '../dto/kinds.js';
import { type Game, orderDtoOf } from '../game.js';
import { createBattle, type CreatedBattle } from '../host/create.js';
import { openBattle } from '../host/execute.js';
import { type Host, viewFor, viewIn } from '../host/host.js';
import { many } from '../input/kinds.js';
import { shape, typed } from '../input/shapes.js';
import { pageOf } from '../paging.js';
import { Problem } from '../problem.js';
import { battlePath, type BattleView, seatViewOf } from '../view.js';
import { type Operation, reading, standalone, TAGS } from './operation.js';

export function creation(game: Game): Operation {
  const { name, title } = game.ruleset;
  return standalone({
    name: `create${title}Battle`,
    summary: `Start a battle of ${title}`,
    description:
      'Answers with the battle and a token for each seat. Keep the tokens: they are shown only ' +
      'once. Repeating the request creates another battle, unless it has a `creationKey`.',
    errors: ['creation_key_reused', 'battle_full', 'unavailable'],
    tag: TAGS.battles,
    access: 'integrator',
    route: `POST /v1/${name}/battles`,
    field: 'mutation',
    body: game.setup,
    examples: game.examples.setups,
    returns: shape(game.created),
    location: ({ battle }: CreatedBattle) => battlePath(battle.id),
    answer: ({ body }, host, { owner }) => createBattle(host, game, body, owner),
  });
}

export const LIST_BATTLES = standalone({
  name: 'listBattles',
  summary: "List an API key's battles",
  description: 'Newest first. It needs an API key, so a host that has none cannot list.',
  errors: ['unavailable'],
  tag: TAGS.battles,
  access: 'integrator',
  route: 'GET /v1/battles',
  field: 'query',
  query: BattleQueryDto,
  returns: shape(BattleListDto),
  heavy: true,
  async answer({ query }, host, { owner }) {
    const size = pageOf(query.limit);
    host.spend('limit', { results: size.count });
    if (owner === null) {
      const detail = 'Battles are listed by API key: send one of this host\'s in "X-API-Key".';
      throw new Problem('unauthenticated', detail);
    }
    const { items, hasMore } = await host.store.list(owner, query, size);
    const battles = items.map((record) => viewIn(host, record));
    return { battles, nextAfter: battles.at(-1)?.id ?? query.after ?? null, hasMore };
  },
});

/** Null if the token is not this battle's, or the battle is gone. */
async function find(host: Host, id: string, token: string): Promise<BattleView | null> {
  try {
    const request = { token, owner: null, path: { id } };
    const { game, loaded, seat } = await openBattle(host, request, 'spectator');
    return viewFor(host, game, loaded.battle, seat);
  } catch (error) {
    if (error instanceof Problem && ['not_found', 'unauthenticated'].includes(error.code))
      return null;
    throw error;
  }
}

export const FIND_BATTLES = standalone({
  name: 'battles',
  summary: 'Read the battles that an app holds tokens of',
  description: 'In the order asked, with null for each that is gone or whose token is not good.',
  tag: TAGS.battles,
  // Each ref brings its own token.
  access: 'public',
  route: 'GET /v1/battles',
  field: 'query',
  graphqlOnly: true,
  query: BattleRefsDto,
  returns: many(shape(BattleDto)),
  heavy: true,
  async answer({ query: { refs } }, host) {
    host.spend('refs', { refs: refs.length });
    const found = [];
    for (const { id, token } of refs) {
      await host.pause();
      const battle = await find(host, id, token);
      host.spend('refs', { battleBytes: JSON.stringify(battle).length });
      found.push(battle);
    }
    return found;
  },
});

export const GET_BATTLE = reading({
  name: 'battle',
  summary: 'Read a battle',
  description: 'It is the same for every viewer, and `awaiting` says who must do what next.',
  tag: TAGS.battles,
  route: 'GET /v1/battles/{id}',
  field: 'query',
  returns: shape(BattleDto),
  tagged: true,
  answer: ({ game, loaded, seat }, host) => viewFor(host, game, loaded.battle, seat),
});

const SEAT = {
  name: 'seat',
  summary: "Read the caller's seat",
  description:
    'Says what the token may do, and shows an army and its heroes their own sealed order.',
  tag: TAGS.battles,
  route: 'GET /v1/battles/{id}/seat',
} as const;

export const GET_SEAT = reading({
  ...SEAT,
  returns: shape(SeatDto),
  answer: ({ game, seat, loaded }) => seatViewOf(game, seat, loaded.battle),
});

export const GET_SEAT_AND_BATTLE = reading({
  ...SEAT,
  field: 'query',
  graphqlOnly: true,
  returns: shape(BattleSeatDto),
  answer: ({ game, seat, loaded: { battle } }, host) => ({
    ...seatViewOf(game, seat, battle),
    battle: viewFor(host, game, battle, seat),
  }),
});

export const GET_SEQUEL = reading({
  name: 'sequel',
  summary: 'Read the setup of the next battle',
  description:
    'Each army with its men, its heroes and what its commander has left to spend. One that was ' +
    'destroyed, or surrendered and lost, stays behind, and its heroes join the largest of their ' +
    'side that has room. Objectives and ground stay behind too.',
  tag: TAGS.battles,
  route: 'GET /v1/battles/{id}/sequel',
  field: 'query',
  query: SequelQueryDto,
  returns: SEQUEL,
  answer({ game, loaded, query: { recovered = 0 } }, host) {
    const battle = viewIn(host, loaded.battle.record);
    const { turnLimit, externalRef } = battle;
    const setup = { ...sequelOf(game.ruleset, battle, recovered), turnLimit, externalRef };
    return typed(setup, game.sequel);
  },
});

export const GET_ADVICE = reading({
  name: 'advice',
  summary: 'Ask what the master would order',
  description:
    'How often the `master` doctrine would give each order for this army now. It follows from ' +
    'public facts alone, so any seat may ask about any army, and no sealed order changes it. It ' +
    `may improve between releases. One GraphQL request may ask ${MAX_ADVICE} times.`,
  errors: ['not_awaited', 'battle_finished', 'unavailable'],
  tag: TAGS.odds,
  route: 'GET /v1/battles/{id}/advice/{army}',
  field: 'query',
  returns: shape(AdviceDto),
  async answer({ game, loaded, path }, host): Promise<AdviceDto> {
    host.spend('army', { advice: 1 });
    const state = restored(game.ruleset, loaded.battle.record.state);
    const { key } = armyWithPart(game.ruleset, state, path.army);
    const advised = await host.work(game, 'advise', { state, army: key });
    const orders = advised
      .toSorted((first, second) => second.probability - first.probability)
      .map(({ order, probability }) => ({
        order: typed(order, orderDtoOf(game, state)),
        probability,
      }));
    return { round: state.round, phase: state.phase, orders };
  },
});
