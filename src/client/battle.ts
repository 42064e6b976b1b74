import { battleCalls, type WriteOptions } from './battle-calls.js';
import { WarcouncilError } from './error.js';
import { follow, type FollowOptions, watch, type WatchOptions } from './follow.js';
import type { BodyOf } from './routes.js';
import type * as Api from './schema.js';
import { type CallOptions, once, type Transport } from './transport.js';

export type Order = BodyOf<Api.operations['submitOrder']>;
export type ArmyPatch = BodyOf<Api.operations['patchArmy']>;
export type DeedProposal = BodyOf<Api.operations['proposeDeed']>;
export type DeedRuling = BodyOf<Api.operations['ruleOnDeed']>;
export type Plan = BodyOf<Api.operations['givePlan']>;
export type Sequel = Api.operations['sequel']['responses'][200]['content']['application/json'];
export type Setup = BodyOf<Api.operations['beginSequel']>;
export type EventsQuery = Api.paths['/v1/battles/{id}/events']['get']['parameters']['query'];

/** An order names its moment, so that a late one never lands in a later phase. */
export interface OrderAddress {
  readonly round: number;
  readonly phase: string;
  readonly army: string;
}

export interface Polled {
  readonly battle: Api.Battle;
  readonly etag: string;
}

/** One battle, from one seat. */
export interface BattleClient {
  get(options?: CallOptions): Promise<Api.Battle>;
  /** The battle and its tag, or null if it is as it was when it had the tag `etag`. */
  poll(etag?: string, options?: CallOptions): Promise<Polled | null>;
  /** This seat's role and army, with that army's sealed order, bounds and plan. */
  seat(options?: CallOptions): Promise<Api.Seat>;
  /** One page of the log. */
  events(query?: EventsQuery, options?: CallOptions): Promise<Api.EventPage>;
  /**
   * The log, then each new event, with no gap and no repeat. It reconnects for as long as it takes,
   * and throws once the token is revoked or the battle deleted.
   */
  follow(options?: FollowOptions): AsyncGenerator<Api.Event, void>;
  /**
   * The battle, this seat and the new events: at once on each connection, then after each command
   * that this seat can see. It reconnects and throws as `follow` does.
   */
  watch(options?: WatchOptions): AsyncGenerator<Api.Update, void>;
  /** The battle's story, in Markdown. */
  report(options?: CallOptions): Promise<string>;
  /** The battle and its whole log, for `warcouncil verify`. */
  export(options?: CallOptions): Promise<Api.BattleExport>;
  /** How often the `master` would give each order now, from public facts alone. */
  advice(army: string, options?: CallOptions): Promise<Api.Advice>;
  /** The setup of the next battle, with `recovered` percent of the injured back in the ranks. */
  sequel(query?: { recovered?: number }, options?: CallOptions): Promise<Sequel>;
  /** Begins the campaign's next battle, and gives the tokens of the seats that are new to it. */
  beginSequel(setup: Setup, options?: WriteOptions): Promise<Api.BegunSequel>;
  /** This battle's campaign, with this token's seat in each of its battles. */
  campaign(options?: CallOptions): Promise<Api.Campaign>;
  /** The campaign's story, in Markdown. */
  campaignReport(options?: CallOptions): Promise<string>;

  /** Seals an order, or replaces the army's sealed one. The last one in resolves the phase. */
  submit(at: OrderAddress, order?: Order, options?: WriteOptions): Promise<Api.Battle>;
  /** Takes back the army's sealed order, unread. */
  withdraw(at: OrderAddress, options?: WriteOptions): Promise<Api.Battle>;
  /** Replaces the army's orders given ahead. With no `rounds`, it clears them. */
  givePlan(army: string, plan: Plan, options?: WriteOptions): Promise<Api.Battle>;
  concede(army: string, options?: WriteOptions): Promise<Api.Battle>;

  /** Adds a hero to an army, and gives its token. */
  addHero(hero: Api.NewHeroInput, options?: WriteOptions): Promise<Api.AddedHero>;
  /** Changes a hero's name, army or condition. */
  patchHero(hero: string, patch: Api.HeroPatch, options?: WriteOptions): Promise<Api.Battle>;
  /** Tells a hero's general to wait no longer. From the game master with no hero, it moves the round on. */
  markReady(round: number, who?: Api.ReadyInput, options?: WriteOptions): Promise<Api.Battle>;
  removeHero(hero: string, options?: WriteOptions): Promise<Api.Battle>;
  /** Replaces the hero's standing deed. A hero's own seat need not name the hero. */
  proposeDeed(deed: DeedProposal, options?: WriteOptions): Promise<Api.Battle>;
  /** Grants or refuses the deed of this id, and never one that has replaced it. */
  ruleOnDeed(deed: number, ruling: DeedRuling, options?: WriteOptions): Promise<Api.Battle>;
  withdrawDeed(deed: number, options?: WriteOptions): Promise<Api.Battle>;
  /** Adds narration to the log and the report. */
  addNote(text: string, options?: WriteOptions): Promise<Api.Battle>;

  /** A new limit starts the clock afresh. */
  setTurnLimit(limit: Api.TurnLimitInput, options?: WriteOptions): Promise<Api.Battle>;
  removeTurnLimit(options?: WriteOptions): Promise<Api.Battle>;
  /** Keep the `secret` of the answer: it verifies the deliveries, and is shown only there. */
  addWebhook(webhook: Api.WebhookInput, options?: WriteOptions): Promise<Api.AddedWebhook>;
  /** How far each has been told, and why it last failed. */
  webhooks(options?: CallOptions): Promise<Api.WebhookList>;
  /** Sends it a greeting, and says what came of that. */
  testWebhook(webhook: string, options?: CallOptions): Promise<Api.WebhookTest>;
  removeWebhook(webhook: string, options?: WriteOptions): Promise<Api.Battle>;

  /** Changes only what the patch names. Null restores a default. */
  patchArmy(army: string, patch: ArmyPatch, options?: WriteOptions): Promise<Api.Battle>;
  /** Brings an army into an OpenQuest battle, and gives the tokens of its seats. */
  addArmy(army: Api.OpenQuestArmyInput, options?: WriteOptions): Promise<Api.AddedArmy>;
  /** Ends the battle by the game master's ruling. */
  end(ruling: Api.RulingInput, options?: WriteOptions): Promise<Api.Battle>;
  /** Goes back to a phase's opening. */
  rewind(to: Api.RewindInput, options?: WriteOptions): Promise<Api.Battle>;
  /** Revokes a seat's token and gives its new one. */
  replaceToken(seat: Api.TokenInput, options?: CallOptions): Promise<Api.NewToken>;
  delete(options?: CallOptions): Promise<void>;
}

export function battleClient(transport: Transport, id: string): BattleClient {
  const { ask, command } = battleCalls(transport, id);

  return {
    get: (options) => transport.call('GET /v1/battles/{id}', { id }, options),
    seat: (options) => ask('GET /seat', {}, options),
    events: (query, options) => ask('GET /events', { query }, options),
    follow: (options) => follow(transport, id, options),
    watch: (options) => watch(transport, id, options),
    report: (options) => ask('GET /report', { parseAs: 'text' }, options),
    export: (options) => ask('GET /export', {}, options),
    advice: (army, options) => ask('GET /advice/{army}', { army }, options),
    sequel: (query, options) => ask('GET /sequel', { query }, options),
    beginSequel: (body, options) => command('POST /sequel', { body }, options),
    campaign: (options) => ask('GET /campaign', {}, options),
    campaignReport: (options) => ask('GET /campaign/report', { parseAs: 'text' }, options),

    submit: ({ round, phase, army }, body = {}, options) =>
      command('PUT /rounds/{round}/{phase}/{army}', { round, phase, army, body }, options),
    withdraw: ({ round, phase, army }, options) =>
      command('DELETE /rounds/{round}/{phase}/{army}', { round, phase, army }, options),
    givePlan: (army, body, options) => command('PUT /armies/{army}/plan', { army, body }, options),
    concede: (army, options) => command('PUT /armies/{army}/concession', { army }, options),
    patchArmy: (army, body, options) => command('PATCH /armies/{army}', { army, body }, options),
    addArmy: (body, options) => command('POST /armies', { body }, options),
    end: (body, options) => command('PUT /outcome', { body }, options),
    rewind: ({ round, phase }, options) =>
      command('POST /rewinds', { body: { round, phase } }, options),
    // If an answer is lost, the retry revokes the token that nobody received.
    replaceToken: (body, options) => ask('POST /tokens', { body }, options),

    addHero: (body, options) => command('POST /heroes', { body }, options),
    patchHero: (hero, body, options) => command('PATCH /heroes/{hero}', { hero, body }, options),
    markReady: (round, body = {}, options) =>
      command('PUT /rounds/{round}/ready', { round, body }, options),
    removeHero: (hero, options) => command('DELETE /heroes/{hero}', { hero }, options),
    proposeDeed: (body, options) => command('POST /deeds', { body }, options),
    ruleOnDeed: (deed, body, options) =>
      command('PUT /deeds/{deed}/ruling', { deed, body }, options),
    withdrawDeed: (deed, options) => command('DELETE /deeds/{deed}', { deed }, options),
    addNote: (text, options) => command('POST /notes', { body: { text } }, options),

    setTurnLimit: (body, options) => command('PUT /turn-limit', { body }, options),
    removeTurnLimit: (options) => command('DELETE /turn-limit', {}, options),
    addWebhook: (body, options) => command('POST /webhooks', { body }, options),
    webhooks: (options) => ask('GET /webhooks', {}, options),
    testWebhook: (webhook, options) =>
      ask('POST /webhooks/{webhook}/test', { webhook }, once(options)),
    removeWebhook: (webhook, options) =>
      command('DELETE /webhooks/{webhook}', { webhook }, options),

    poll(etag, options) {
      const header = { 'If-None-Match': etag };
      return transport.send<Polled | null>(async (init) => {
        const answer = await transport.request('GET /v1/battles/{id}', { id, header })(init);
        const { data: battle, response } = answer;
        const polled = battle && { battle, etag: response.headers.get('etag') ?? '' };
        return { ...answer, data: polled ?? null };
      }, options);
    },

    async delete(options) {
      let attempts = 0;
      try {
        await transport.send((init) => {
          attempts++;
          return transport.request('DELETE /v1/battles/{id}', { id })(init);
        }, options);
      } catch (error) {
        // An earlier attempt deleted it, and only the answer was lost.
        const gone = error instanceof WarcouncilError && error.code === 'not_found';
        if (!gone || attempts === 1) throw error;
      }
    },
  };
}
