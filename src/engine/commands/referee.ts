import { dequal } from 'dequal';
import { type ArmyPatch, patchArmy } from '../../rules/battle/patch.js';
import { logged } from '../../rules/battle/play.js';
import { addArmy, endByRuling, rewind } from '../../rules/battle/referee.js';
import { stepOf, tellMoment } from '../../rules/battle/round.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import { sequelBegun } from '../../rules/battle/sequel.js';
import { begin } from '../../rules/battle/start.js';
import type { ArmySetup, BattleState, Moment } from '../../rules/battle/state.js';
import {
  turnLimitChanged,
  turnLimitOf,
  type TurnLimitSetup,
} from '../../rules/battle/turn-limit.js';
import { oneOf } from '../../rules/words.js';
import type { TokenInputDto } from '../dto/referee.dto.js';
import { pastSteps, stoodAt } from '../history.js';
import type { BattleSetup } from '../new-battle.js';
import { invalidInput, Problem } from '../problem.js';
import { allSeats, GAME_MASTER, playerSeats } from '../seats.js';
import {
  confirming,
  issuing,
  issuingNew,
  replacing,
  revokingDeparted,
  seatNamedBy,
  TOKEN_RECOVERED,
  tokenReplaced,
} from '../tokens.js';
import { always, asDecided, handler, type Situation } from './handler.js';

function checkPhaseName({ phases }: Ruleset, { phase }: Moment): void {
  const names = phases.map(({ name }) => name);
  if (names.includes(phase)) return;
  throw invalidInput([{ field: 'phase', message: `must be ${oneOf(names)}` }]);
}

export const MAX_CAMPAIGN = 100;

function otherStates({ history, record }: Situation): BattleState[] {
  return history.battles.flatMap(({ id, state }) => (id === record.id ? [] : state));
}

export const REFEREE_COMMANDS = {
  /** The first command of a battle that `newBattle` made. */
  start: handler({
    access: 'gm',
    grown: asDecided,
    decide: (_command, { play }) => begin(play),
    tokens: (_command, { history, tokenSource, play }) =>
      issuingNew(history.tokens, tokenSource, allSeats(play.state.armies)),
  }),

  patchArmy: handler<{ army: string; patch: ArmyPatch; note: string | null }>({
    access: 'gm',
    grown: asDecided,
    decide: ({ army, patch, note }, { ruleset, play }) =>
      patchArmy(ruleset, play, army, patch, note),
  }),

  addArmy: handler<{ recruit: ArmySetup }>({
    access: 'gm',
    grown: asDecided,
    decide: ({ recruit }, { ruleset, play }) => addArmy(ruleset, play, recruit),
    tokens: ({ recruit }, { history, tokenSource }) =>
      issuingNew(history.tokens, tokenSource, playerSeats([recruit])),
  }),

  end: handler<{ winner: string | null; note: string | null }>({
    access: 'gm',
    whenFull: 'ending',
    decide: ({ winner, note }, { play }) => endByRuling(play, winner, note),
  }),

  rewind: handler<{ to: Moment }>({
    access: 'gm',
    needs({ to }, ruleset, state) {
      checkPhaseName(ruleset, to);
      const checkpoint = to.round <= state.round ? stepOf(ruleset, to) : undefined;
      return { checkpoint, stood: pastSteps(ruleset, state, [to]) };
    },
    decide({ to }, { ruleset, play, history }) {
      const { checkpoint } = history;
      if (checkpoint) return rewind(ruleset, play, checkpoint, stoodAt(ruleset, history, to) ?? []);
      const detail = `The ${to.phase} phase of round ${to.round} has not been played. Name one that has, up to ${tellMoment(play.state)}.`;
      throw new Problem('phase_not_open', detail);
    },
    tokens: (_command, situation) =>
      revokingDeparted(situation.history.tokens, [situation.play.state, ...otherStates(situation)]),
  }),

  /** Null removes the limit. The one that already holds changes nothing, not even the deadline. */
  setTurnLimit: handler<{ limit: TurnLimitSetup | null }>({
    access: 'gm',
    decide(command, { strategist, play, record }) {
      const limit = command.limit && turnLimitOf(strategist, command.limit);
      const holds = dequal(limit, record.clock?.turnLimit ?? null);
      return holds ? play : logged(play, turnLimitChanged(limit));
    },
  }),

  replaceToken: handler<{ seat: TokenInputDto }>({
    access: 'gm',
    whenFull: 'unlogged',
    essential: always,
    decide: ({ seat }, { play }) =>
      logged(play, tokenReplaced(play.state, seatNamedBy(play.state, seat))),
    tokens: ({ seat }, { history, tokenSource, play }) =>
      replacing(history.tokens, tokenSource, seatNamedBy(play.state, seat)),
  }),

  /** The host's way back into a battle. Unlike a replacement, it revokes the old token at once. */
  recover: handler({
    access: 'gm',
    whenFull: 'unlogged',
    decide: (_command, { play }) => logged(play, TOKEN_RECOVERED),
    tokens: (_command, { history, tokenSource }) => ({
      ...issuing(tokenSource, [GAME_MASTER]),
      revoked: history.tokens.filter(({ role }) => role === 'gm'),
    }),
  }),

  /** Given by the first use of a game master's new token. */
  confirmToken: handler({
    access: 'gm',
    whenFull: 'unlogged',
    essential: always,
    tokens: (_command, { history }) => confirming(history.tokens),
  }),

  /** Does nothing, for a caller whose token must be confirmed before it reads. */
  nothing: handler({ access: 'gm', decide: (_command, { play }) => play }),

  /** Uses up its key and raises the revision, for what a host keeps beside a battle: webhooks. */
  touch: handler({ access: 'gm', whenFull: 'unlogged' }),

  delete: handler({
    access: 'gm',
    whenFull: 'unlogged',
    essential: always,
    tokens: (_command, situation) =>
      revokingDeparted(situation.history.tokens, otherStates(situation)),
  }),

  /** `apply` also starts the sequel, which issues its own tokens. */
  beginSequel: handler<{ id: string; seed: string; setup: BattleSetup }>({
    access: 'gm',
    whenFull: 'unlogged',
    decide({ id, setup }, { play, history }) {
      if (history.battles.length < MAX_CAMPAIGN) return logged(play, sequelBegun(id, setup.name));
      const detail = `This campaign has ${MAX_CAMPAIGN} battles, which is the most. Delete one, or start another campaign.`;
      throw new Problem('battle_full', detail);
    },
    tokens: () => ({ revoked: [], issued: [] }),
  }),
};
