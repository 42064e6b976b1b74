import { Api } from './api.js';
import { fromGraphql, operationOn, rootField, toGraphql } from './graphql-schema.js';

/** The contract's statuses, so that one expectation serves both APIs. */
const STATUSES = {
  invalid_input: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  phase_not_open: 409,
  phase_closed: 409,
  not_awaited: 409,
  battle_finished: 409,
  battle_full: 409,
  deed_closed: 409,
  creation_key_reused: 409,
  illegal_order: 422,
  bad_faces: 422,
  rate_limited: 429,
};

const GAMES = { exalted: 'Exalted', openquest: 'OpenQuest' };
const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

/** Each REST route as `[field, arguments, status]`. A `*` stands for the battle's game. */
const FIELDS = Object.entries({
  'POST /v1/(?:\\w+/)?rolls/(\\w+)': (input, roll) => [`roll${capitalized(roll)}`, { input }],
  'POST /v1/(\\w+)/battles': (input, game) => [`create${GAMES[game]}Battle`, { input }, 201],
  'GET /v1/battles': (query) => ['listBattles', query],
  'GET {battle}': (_query, id) => ['battle', { id }],
  'GET {battle}/seat': (_query, battleId) => ['seat', { battleId }],
  'PUT {battle}/rounds/(\\d+)/ready': (input, battleId, round) => [
    'markReady',
    { battleId, round: Number(round), input },
  ],
  'PUT {battle}/rounds/(\\d+)/(\\w+)/(.+)': (order, battleId, round, phase, army) => [
    `submit${capitalized(phase)}`,
    { at: { battleId, round: Number(round), army }, order },
  ],
  'DELETE {battle}/rounds/(\\d+)/(\\w+)/(.+)': (_body, battleId, round, phase, army) => [
    'withdrawOrder',
    { at: { battleId, round: Number(round), army }, phase },
  ],
  'PUT {battle}/armies/(.+)/concession': (_body, battleId, army) => ['concede', { battleId, army }],
  'PATCH {battle}/armies/(.+)': (patch, battleId, army) => [
    'patch*Army',
    { battleId, army, patch },
  ],
  'PUT {battle}/armies/(.+)/plan': (input, battleId, army) => [
    'give*Plan',
    { battleId, army, input },
  ],
  'POST {battle}/armies': (input, battleId) => ['add*Army', { battleId, input }, 201],
  'GET {battle}/sequel': (query, battleId) => ['sequel', { battleId, ...query }],
  'POST {battle}/sequel': (input, battleId) => ['begin*Sequel', { battleId, input }, 201],
  'GET {battle}/campaign': (_query, battleId) => ['campaign', { battleId }],
  'POST {battle}/heroes': (input, battleId) => ['addHero', { battleId, input }, 201],
  'PATCH {battle}/heroes/(.+)': (patch, battleId, hero) => ['patchHero', { battleId, hero, patch }],
  'DELETE {battle}/heroes/(.+)': (_body, battleId, hero) => ['removeHero', { battleId, hero }],
  'POST {battle}/deeds': (input, battleId) => ['propose*Deed', { battleId, input }],
  'PUT {battle}/deeds/(\\d+)/ruling': (input, battleId, deed) => [
    'ruleOn*Deed',
    { battleId, deed: Number(deed), input },
  ],
  'DELETE {battle}/deeds/(\\d+)': (_body, battleId, deed) => [
    'withdrawDeed',
    { battleId, deed: Number(deed) },
  ],
  'POST {battle}/notes': (input, battleId) => ['addNote', { battleId, input }],
  'PUT {battle}/turn-limit': (input, battleId) => ['setTurnLimit', { battleId, input }],
  'DELETE {battle}/turn-limit': (_body, battleId) => ['removeTurnLimit', { battleId }],
  'POST {battle}/webhooks': (input, battleId) => ['addWebhook', { battleId, input }, 201],
  'GET {battle}/webhooks': (_query, battleId) => ['webhooks', { battleId }],
  'POST {battle}/webhooks/(.+)/test': (_body, battleId, webhook) => [
    'testWebhook',
    { battleId, webhook },
  ],
  'DELETE {battle}/webhooks/(.+)': (_body, battleId, webhook) => [
    'removeWebhook',
    { battleId, webhook },
  ],
  'PUT {battle}/outcome': (input, battleId) => ['endBattle', { battleId, input }],
  'POST {battle}/rewinds': (input, battleId) => ['rewind', { battleId, input }],
  'POST {battle}/tokens': (input, battleId) => ['replaceToken', { battleId, input }],
  'DELETE {battle}': (_body, battleId) => ['deleteBattle', { battleId }, 204],
}).map(([route, call]) => [RegExp(`^${route.replace('{battle}', '/v1/battles/([^/]+)')}$`), call]);

function queryArguments(search) {
  const { limit, recovered, ...rest } = Object.fromEntries(search);
  return { ...rest, limit: limit && Number(limit), recovered: recovered && Number(recovered) };
}

/**
 * Takes REST requests, makes them in GraphQL with every field selected, and answers as REST would.
 * What GraphQL lacks or shapes differently (reports, exports, pages of events) still goes by REST.
 */
class ThroughGraphql extends Api {
  #service;
  #games = new Map();

  constructor(service) {
    super();
    this.#service = service;
  }

  request(method, path, body, caller = {}) {
    const { pathname, searchParams } = new URL(path, 'http://service');
    const route = `${method} ${pathname}`;
    const [pattern, call] = FIELDS.find(([candidate]) => candidate.test(route)) ?? [];
    if (!call) return this.#service.request(method, path, body, caller);

    const sent = method === 'GET' ? queryArguments(searchParams) : body;
    const reply = this.#send(call(sent, ...pattern.exec(route).slice(1)), caller);
    return Object.assign(reply, {
      async expect(status) {
        const got = await reply;
        if (got.status === status) return got;
        throw new Error(`Expected ${status}, got ${got.status}: ${JSON.stringify(got.body)}`);
      },
    });
  }

  async #send([name, args, status = 200], { token, key, apiKey }) {
    const field = rootField(name.replace('*', this.#games.get(args.battleId)));
    const given = { ...args, token, idempotencyKey: key };
    const variables = Object.fromEntries(
      field.args.map((arg) => [arg.name, toGraphql(given[arg.name], arg.type)]),
    );
    const { data, errors } = await this.#service.graphql(operationOn(field), variables, { apiKey });
    if (errors) {
      const [{ message, extensions }] = errors;
      return { status: STATUSES[extensions.code], body: { ...extensions, detail: message } };
    }
    const body = fromGraphql(data[field.name], field.type);
    if (status === 201 && body.battle) this.#games.set(body.battle.id, GAMES[body.battle.ruleset]);
    return { status: body === false ? 200 : status, body };
  }
}

/** Rows for `describe.each`. */
export const bothApis = (service) => [
  ['REST', service],
  ['GraphQL', new ThroughGraphql(service)],
];

/** What `toMatchObject` should find in a refusal. */
export function refusal(code, field) {
  const errors = field === undefined ? {} : { errors: [{ field }] };
  return { status: STATUSES[code], body: { code, ...errors } };
}
