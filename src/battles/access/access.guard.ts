import {
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ACCESS_RULE, type AccessRule, isSeatRule, type SeatRule } from '../../platform/access.js';
import { Config } from '../../platform/config.js';
import { Problem } from '../../engine/problem.js';
import { budgetOf } from '../../platform/request-budget.js';
import { newSecret } from '../../engine/secrets.js';
import { type Call, callOf, identityOf } from './call.js';
import type { Seat } from './seat.js';
import { Seats } from './seats.js';
import { type Mint, mintFrom } from '../../engine/tokens.js';

const TOKEN_IN_QUERY = Symbol('token in query');
const SEATS = new WeakMap<object, Seat>();
const OWNERS = new WeakMap<object, string>();

/** Lets a route take `?token=`, for a client that cannot set headers. */
export const TokenInQuery = (): MethodDecorator => SetMetadata(TOKEN_IN_QUERY, true);

/** The caller's seat, where the access rule asks for one. */
export const Seated = createParamDecorator((_data, context) => SEATS.get(identityOf(context)));

/** The name behind the caller's API key, or null, under the `integrator` rule. */
export const Owner = createParamDecorator(
  (_data, context) => OWNERS.get(identityOf(context)) ?? null,
);

/** What a seat may not do under a rule, or null if it is admitted. */
function barrier({ role, army }: Seat, rule: SeatRule, call: Call): string | null {
  if (role === 'gm' || rule === 'spectator') return null;
  if (rule === 'gm') return "This takes the game master's token.";
  if (role === 'spectator')
    return "A spectator's token only reads. Use a player's, or the game master's.";
  if (rule === 'player' || (role === 'army' && army === call.army)) return null;
  const holder =
    role === 'hero' ? 'A hero commands no army' : `This token commands only ${army ?? ''}`;
  return `${holder}. Use that army's token, or the game master's.`;
}

function mintFor({ token, apiKey, battleId, idempotencyKey }: Call): Mint {
  const source = token ?? apiKey;
  return source && idempotencyKey
    ? mintFrom(source, `${String(battleId)}/${idempotencyKey}`)
    : newSecret;
}

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly config: Config,
    private readonly seats: Seats,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const handler = context.getHandler();
    const rule = this.reflector.get<AccessRule | undefined>(ACCESS_RULE, handler);
    if (rule === undefined) throw new Error(`${handler.name} declares no access rule`);
    const { apiKeys } = this.config;
    if (rule === 'public' || !(apiKeys.required || isSeatRule(rule))) return true;

    const call = callOf(
      context,
      this.reflector.get<boolean | undefined>(TOKEN_IN_QUERY, handler) ?? false,
    );
    const owner = apiKeys.ownerOf(call.apiKey);
    if (isSeatRule(rule)) {
      const budget = budgetOf(context);
      const holder = await budget.atStore(() => this.seats.at(call.battleId, call.token, owner));
      const { idempotencyKey = null } = call;
      const seat = { idempotencyKey, mint: mintFor(call), budget, ...holder };
      const barred = barrier(seat, rule, call);
      if (barred) throw new Problem('forbidden', barred);
      SEATS.set(identityOf(context), seat);
    } else if (owner !== null) {
      OWNERS.set(identityOf(context), owner);
    } else if (rule !== 'guest' || !call.token || !(await this.seats.ofToken(call.token))) {
      const orToken = rule === 'guest' ? ", or a battle's token" : '';
      throw new Problem(
        'unauthenticated',
        `This host asks for one of its API keys in "X-API-Key"${orToken}.`,
      );
    }
    return true;
  }
}
