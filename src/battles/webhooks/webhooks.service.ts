import { Injectable } from '@nestjs/common';
import { v7 as timeOrderedId, validate as isUuid } from 'uuid';
import { execute, keyHashOf } from '../../engine/host/execute.js';
import { type ApiRequest, type Host, viewIn } from '../../engine/host/host.js';
import { invalidInput, Problem } from '../../engine/problem.js';
import { GAME_MASTER } from '../../engine/seats.js';
import type { BattleView } from '../../engine/view.js';
import { Config } from '../../platform/config.js';
import { oneOf } from '../../rules/words.js';
import { BattleWebhooks, type Webhook, WebhookStore } from '../../storage/webhook-store.js';
import { CommandRunner } from '../command-runner.js';
import { Schedule } from '../schedule/schedule.js';
import { AddressGuard } from './address-guard.js';
import { Deliveries } from './deliveries.js';
import { newSigningSecret } from './standard.js';
import { channelOf, isDiscords, readWebhookUrl, refuseUrl } from './webhook-url.js';
import type {
  AddedWebhookDto,
  WebhookInputDto,
  WebhookListDto,
  WebhookTestDto,
} from './webhooks.dto.js';

export const MAX_WEBHOOKS = 5;

const MENTIONED = ['army', 'hero', 'role'] as const;
const SWITCHED_OFF = 'This host sends no webhooks.';

function noSuchWebhook(): Problem {
  return new Problem('not_found', 'This battle has no such webhook. It may have been removed.');
}

function checkFormat(url: URL, { format, mentions = [] }: WebhookInputDto): void {
  if (format === undefined && isDiscords(url)) {
    throw invalidInput([{ field: 'format', message: "must be discord for a channel's webhook" }]);
  }
  if (format !== 'discord' && mentions.length > 0) {
    throw invalidInput([{ field: 'mentions', message: 'go only with the format discord' }]);
  }
}

function checkAgainst(
  { version, armies }: BattleView,
  { after = 0, mentions = [] }: WebhookInputDto,
): void {
  const keys = {
    army: armies.map(({ key }) => key),
    hero: armies.flatMap(({ heroes }) => heroes.map(({ key }) => key)),
  };
  const faults = mentions.flatMap((mention, index) => {
    const [kind = 'army', other] = MENTIONED.filter((name) => mention[name] !== undefined);
    if (other) return [{ field: `mentions.${index}.${other}`, message: `cannot go with ${kind}` }];
    if (kind === 'role' || keys[kind].includes(mention[kind] ?? '')) return [];
    const known = keys[kind].length > 0 ? oneOf(keys[kind]) : 'a hero, and this battle has none';
    return [{ field: `mentions.${index}.${kind}`, message: `must be ${known}` }];
  });
  if (after > version) {
    faults.push({ field: 'after', message: `must be at most the battle's version, ${version}` });
  }
  if (faults.length > 0) throw invalidInput(faults);
}

@Injectable()
export class WebhooksService {
  constructor(
    private readonly config: Config,
    private readonly store: WebhookStore,
    private readonly guard: AddressGuard,
    private readonly runner: CommandRunner,
    private readonly deliveries: Deliveries,
    private readonly schedule: Schedule,
  ) {}

  async add(
    host: Host,
    request: ApiRequest,
    battleId: string,
    setup: WebhookInputDto,
  ): Promise<AddedWebhookDto> {
    if (!this.config.webhooks) throw refuseUrl('cannot be used: this host sends no webhooks');
    const url = await readWebhookUrl(setup.url, this.guard);
    checkFormat(url, setup);
    const { format = 'standard', mentions = [] } = setup;
    const { idempotencyKey } = request;
    const keyHash = idempotencyKey === undefined ? null : keyHashOf(GAME_MASTER, idempotencyKey);
    const id = timeOrderedId();
    const isThis = (other: Webhook): boolean =>
      keyHash === null ? other.id === id : other.keyHash === keyHash;
    const isInChannel = (other: Webhook): boolean =>
      other.format === 'discord' && channelOf(other.url) === channelOf(url.href);

    await this.#change(host, request, async (webhooks, battle) => {
      const others = await webhooks.all();
      // A full battle keeps no idempotency key.
      if (others.some(isThis)) return;
      const replaced = format === 'discord' ? others.filter(isInChannel) : [];
      if (others.length - replaced.length >= MAX_WEBHOOKS) {
        const detail = `This battle has ${MAX_WEBHOOKS} webhooks, which is the most. Remove one first.`;
        throw new Problem('invalid_input', detail);
      }
      checkAgainst(battle, setup);
      const { after: deliveredSeq = battle.version } = setup;
      for (const old of replaced) await webhooks.remove(old.id);
      const target = { url: url.href, format, secret: newSigningSecret(), mentions };
      await webhooks.add({ id, battleId, keyHash, ...target, deliveredSeq }, battle.version);
    });
    this.schedule.nudge('deliveries');

    const added = (await this.store.of(battleId)).find(isThis);
    if (!added) {
      const detail =
        'This idempotency key was used for another command, or for a webhook that was removed since. Send a new key.';
      throw new Problem('invalid_input', detail);
    }
    const secret = added.format === 'standard' ? added.secret : null;
    return { id: added.id, format: added.format, secret };
  }

  async list(battleId: string): Promise<WebhookListDto> {
    const webhooks = (await this.store.of(battleId)).map(
      ({ id, format, url, status, deliveredSeq, lastError }) => {
        return { id, format, host: new URL(url).host, status, deliveredSeq, lastError };
      },
    );
    return { webhooks };
  }

  remove(host: Host, request: ApiRequest, id: string): Promise<BattleView> {
    return this.#change(host, request, async (webhooks) => {
      if (!isUuid(id) || !(await webhooks.remove(id))) throw noSuchWebhook();
    });
  }

  async test(battleId: string, id: string, signal: AbortSignal): Promise<WebhookTestDto> {
    const webhook = (await this.store.of(battleId)).find((other) => other.id === id);
    if (!webhook) throw noSuchWebhook();
    if (!this.config.webhooks) return { delivered: false, error: SWITCHED_OFF };
    if (webhook.status === 'disabled') return { delivered: false, error: webhook.lastError };
    const error = await this.deliveries.test(webhook, signal);
    return { delivered: error === null, error };
  }

  /** Webhooks are the game master's own affair, so their commands add nothing to the log. */
  async #change(
    host: Host,
    request: ApiRequest,
    change: (webhooks: BattleWebhooks, battle: BattleView) => Promise<void>,
  ): Promise<BattleView> {
    const run: Host['run'] = (id, ...terms) =>
      this.runner.run(id, ...terms, (db, { battle }) =>
        change(new BattleWebhooks(db, id), viewIn(host, battle.record)),
      );
    const { battle } = await execute({ ...host, run }, request, 'gm', () => ({ type: 'touch' }));
    return viewIn(host, battle.record);
  }
}
