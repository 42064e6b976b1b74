import { Injectable } from '@nestjs/common';
import { v7 as timeOrderedId, validate as isUuid } from 'uuid';
import { Config } from '../../platform/config.js';
import { invalidInput, Problem } from '../../engine/problem.js';
import { oneOf } from '../../rules/words.js';
import type { LockedBattle } from '../../storage/locked-battle.js';
import {
  type Mention,
  type Webhook,
  type WebhookFormat,
  WebhookStore,
} from '../../storage/webhook-store.js';
import { callerOf, type Seat } from '../access/seat.js';
import { CommandRunner } from '../command-runner.js';
import type { Command } from '../command.js';
import { Games } from '../games/games.js';
import { Schedule } from '../schedule/schedule.js';
import type { BattleView } from '../../engine/view.js';
import { AddressGuard } from './address-guard.js';
import { Deliveries } from './deliveries.js';
import { awaitedOrders } from './discord.js';
import { newSigningSecret } from './standard.js';
import { isDiscords, readWebhookUrl, refuseUrl } from './webhook-url.js';

export const MAX_WEBHOOKS = 5;

const SWITCHED_OFF = 'This host sends no webhooks.';

export interface WebhookSetup {
  readonly url: string;
  readonly format?: WebhookFormat;
  readonly after?: number;
  readonly mentions?: readonly Mention[];
}

export interface AddedWebhook extends Pick<Webhook, 'id' | 'format'> {
  readonly secret: string | null;
}

export interface WebhookView extends Pick<
  Webhook,
  'id' | 'format' | 'status' | 'deliveredSeq' | 'lastError'
> {
  readonly host: string;
}

export interface WebhookTest {
  readonly delivered: boolean;
  readonly error: string | null;
}

function noSuchWebhook(): Problem {
  return new Problem('not_found', 'This battle has no such webhook. It may have been removed.');
}

function checkFormat(url: URL, { format, mentions = [] }: WebhookSetup): void {
  if (format === undefined && isDiscords(url)) {
    throw invalidInput([{ field: 'format', message: "must be discord for a channel's webhook" }]);
  }
  if (format !== 'discord' && mentions.length > 0) {
    throw invalidInput([{ field: 'mentions', message: 'go only with the format discord' }]);
  }
}

function checkAgainst(
  { version, armies }: BattleView,
  { after = 0, mentions = [] }: WebhookSetup,
): void {
  const keys = armies.map(({ key }) => key);
  const faults = mentions.flatMap(({ army }, index) =>
    keys.includes(army)
      ? []
      : [{ field: `mentions.${index}.army`, message: `must be ${oneOf(keys)}` }],
  );
  if (after > version) {
    faults.push({ field: 'after', message: `must be at most the battle's version, ${version}` });
  }
  if (faults.length > 0) throw invalidInput(faults);
}

/** Webhooks are the game master's own affair, so their commands add nothing to the log. */
function unlogged(write: (battle: LockedBattle) => Promise<void>): Command {
  return {
    write: (_game, battle) => write(battle),
    unloggedWhenFull: true,
  };
}

@Injectable()
export class WebhooksService {
  constructor(
    private readonly config: Config,
    private readonly games: Games,
    private readonly store: WebhookStore,
    private readonly guard: AddressGuard,
    private readonly commands: CommandRunner,
    private readonly deliveries: Deliveries,
    private readonly schedule: Schedule,
  ) {}

  async add(seat: Seat, setup: WebhookSetup): Promise<AddedWebhook> {
    if (!this.config.webhooks) throw refuseUrl('cannot be used: this host sends no webhooks');
    const url = await readWebhookUrl(setup.url, this.guard);
    checkFormat(url, setup);
    const { battleId } = seat;
    const { format = 'standard', mentions = [] } = setup;
    const { keyHash } = callerOf(seat);
    const id = timeOrderedId();
    const isThis = (other: Webhook): boolean =>
      keyHash === null ? other.id === id : other.keyHash === keyHash;

    const command = unlogged(async ({ webhooks, stored }) => {
      const others = await webhooks.all();
      // A full battle keeps no idempotency key.
      if (others.some(isThis)) return;
      if (others.length >= MAX_WEBHOOKS) {
        const detail = `This battle has ${MAX_WEBHOOKS} webhooks, which is the most. Remove one first.`;
        throw new Problem('invalid_input', detail);
      }
      const battle = this.games.viewOf(stored.record);
      checkAgainst(battle, setup);
      const { after: deliveredSeq = battle.version } = setup;
      const called = deliveredSeq === battle.version ? awaitedOrders(battle) : [];
      const target = { url: url.href, format, secret: newSigningSecret(), mentions };
      await webhooks.add(
        { id, battleId, keyHash, ...target, deliveredSeq, called },
        battle.version,
      );
    });
    await this.commands.run(seat, command);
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

  async list({ battleId }: Seat): Promise<{ webhooks: WebhookView[] }> {
    const webhooks = (await this.store.of(battleId)).map(
      ({ id, format, url, status, deliveredSeq, lastError }) => {
        return { id, format, host: new URL(url).host, status, deliveredSeq, lastError };
      },
    );
    return { webhooks };
  }

  remove(seat: Seat, id: string): Promise<BattleView> {
    const command = unlogged(async ({ webhooks }) => {
      if (!isUuid(id) || !(await webhooks.remove(id))) throw noSuchWebhook();
    });
    return this.commands.run(seat, command);
  }

  async test({ battleId, budget }: Seat, id: string): Promise<WebhookTest> {
    budget.spend('webhook', { webhookTests: 1 });
    const webhook = (await this.store.of(battleId)).find((other) => other.id === id);
    if (!webhook) throw noSuchWebhook();
    if (!this.config.webhooks) return { delivered: false, error: SWITCHED_OFF };
    if (webhook.status === 'disabled') return { delivered: false, error: webhook.lastError };
    const error = await this.deliveries.test(webhook, budget.visit.departure);
    return { delivered: error === null, error };
  }
}
