import type { GameRules } from '../rules/battle/strategist.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { allAtOnce, type Steps } from '../rules/steps.js';
import { playOf, type StoredBattle } from './battle.js';
import { type Changes, changesOf } from './changes.js';
import { type Command, handlerOf } from './commands/command.js';
import type { CommandContext } from './commands/handler.js';
import type { HistoryNeeded } from './history.js';
import { battleFull, checkRoomForTalk, passesCap, withDoctrines } from './room.js';
import { checkSeat, type Seat } from './seats.js';

/** What `apply` must be told of a battle's past, or null for nothing, as with an ordinary order. */
export function historyNeeded(
  ruleset: Ruleset,
  { record }: StoredBattle,
  command: Command,
): HistoryNeeded | null {
  const needed = handlerOf(command).needs?.(command, ruleset, record.state);
  return needed?.tokens || needed?.stood?.length ? needed : null;
}

function armyAddressed(command: Command): string | undefined {
  if ('at' in command) return command.at.army;
  return 'army' in command ? command.army : undefined;
}

/** `apply`, in steps between which a thread can do other work while doctrines think. */
export function* applySteps(
  game: GameRules,
  battle: StoredBattle,
  actor: Seat,
  command: Command,
  context: CommandContext,
): Steps<Changes | null> {
  const { ruleset, strategist } = game;
  const handler = handlerOf(command);
  checkSeat(actor, handler.access, armyAddressed(command));

  const before = playOf(ruleset, battle);
  const situation = { ruleset, strategist, record: battle.record, play: before, actor, ...context };
  const decision = handler.decide?.(command, situation) ?? before;
  const decided = 'next' in decision ? yield* decision : decision;
  const idle = handler.decide !== undefined && decided === before;
  // Even a command that does nothing uses up its key, or a late retry of it might do something.
  if (idle && context.keyHash === null) return null;

  let changes = changesOf(ruleset, battle, yield* withDoctrines(game, decided), context);
  if (handler.talk && actor.role !== 'gm') checkRoomForTalk(changes);
  if (passesCap(changes)) {
    if (idle) return null;
    if (handler.whenFull === 'unlogged') {
      changes = changesOf(ruleset, battle, before, { ...context, keyHash: null });
    } else if (handler.whenFull !== 'ending' || !decided.state.outcome) {
      throw battleFull();
    }
  }
  const tokens = handler.tokens?.(command, { ...situation, play: decided });
  return { tokens, deleted: command.type === 'delete', ...changes };
}

/**
 * What a seat's command does to a battle, with all that doctrines do in answer, or null if there is
 * nothing to store. It throws a refusal, and changes nothing itself.
 */
export function apply(...terms: Parameters<typeof applySteps>): Changes | null {
  return allAtOnce(applySteps(...terms));
}
