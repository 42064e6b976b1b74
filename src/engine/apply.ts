import type { Ruleset } from '../rules/battle/ruleset.js';
import type { GameRules } from '../rules/battle/strategist.js';
import { allAtOnce, type Steps } from '../rules/steps.js';
import { campaignIdOf, hasShownSeed, playOf, reseeded, type StoredBattle } from './battle.js';
import { type Changes, changesOf } from './changes.js';
import { type Command, type FieldsOf, handlerOf } from './commands/command.js';
import type { CommandContext } from './commands/handler.js';
import type { HistoryNeeded } from './history.js';
import { newBattle } from './new-battle.js';
import {
  battleFull,
  charged,
  checkViewSize,
  hasSpentShare,
  passesCap,
  shareSpent,
  withDoctrines,
} from './room.js';
import { checkSeat, GAME_MASTER, type Seat } from './seats.js';

/** What `apply` must be told of a battle's past, or null for nothing, as with an ordinary order. */
export function historyNeeded(
  ruleset: Ruleset,
  { record }: StoredBattle,
  command: Command,
): HistoryNeeded | null {
  const handler = handlerOf(command);
  const needed = handler.needs?.(command, ruleset, record.state);
  if (handler.tokens) return { ...needed, campaign: true };
  return needed?.stood?.length ? needed : null;
}

function armyAddressed(command: Command): string | undefined {
  if ('at' in command) return command.at.army;
  return 'army' in command ? command.army : undefined;
}

/** `apply`, in steps between which a thread can do other work while doctrines think. */
export function* applySteps(
  game: GameRules,
  stored: StoredBattle,
  actor: Seat,
  command: Command,
  context: CommandContext,
): Steps<Changes | null> {
  const { ruleset, strategist } = game;
  const handler = handlerOf(command);
  checkSeat(actor, handler.access, armyAddressed(command));

  const isShown = hasShownSeed(stored.record, command.type === 'rewind');
  const battle = isShown ? reseeded(stored, context.freshSeed) : stored;
  const before = playOf(ruleset, battle);
  const situation = { ruleset, strategist, record: battle.record, play: before, actor, ...context };
  const decision = handler.decide?.(command, situation) ?? before;
  const decided = 'next' in decision ? yield* decision : decision;
  const idle = handler.decide !== undefined && decided === before;
  const essential = handler.essential?.(command, situation) ?? false;
  const overShare = !essential && hasSpentShare(battle, actor);
  // Even a command that does nothing uses up its key, or a late retry of it might do something.
  if (idle && (context.keyHash === null || overShare)) return null;
  if (overShare) throw shareSpent();
  if (handler.grown)
    checkViewSize(ruleset, battle.record, handler.grown(decided.state, before.state));

  let changes = changesOf(ruleset, battle, yield* withDoctrines(game, decided), context);
  if (passesCap(changes)) {
    if (idle) return null;
    if (handler.whenFull === 'unlogged') {
      const keyHash = command.type === 'beginSequel' ? context.keyHash : null;
      changes = changesOf(ruleset, battle, before, { ...context, keyHash });
    } else if (handler.whenFull !== 'ending' || !decided.state.outcome) {
      throw battleFull();
    }
  }
  const tokens = handler.tokens?.(command, { ...situation, play: decided });
  const siblings = context.history.battles.flatMap(({ id }) => (id === battle.record.id ? [] : id));
  const sequel =
    command.type === 'beginSequel' ? yield* sequelSteps(game, battle, command, context) : undefined;
  // What the command itself holds may stay in the battle's row, as a plan does.
  const bytes =
    changes.battle.logBytes -
    battle.logBytes +
    JSON.stringify(command).length +
    (sequel?.bytes ?? 0);
  const deleted = command.type === 'delete';
  return {
    tokens,
    siblings,
    sequel,
    deleted,
    essential,
    bytes,
    ...charged(changes, battle, actor),
  };
}

function* sequelSteps(
  game: GameRules,
  { record }: StoredBattle,
  { id, seed, setup }: FieldsOf<'beginSequel'>,
  context: CommandContext,
): Steps<Changes | undefined> {
  const sequel = newBattle(game, setup, {
    id,
    seed,
    now: context.now,
    campaignId: campaignIdOf(record),
  });
  const unkeyed = { ...context, keyHash: null };
  return (yield* applySteps(game, sequel, GAME_MASTER, { type: 'start' }, unkeyed)) ?? undefined;
}

/**
 * What a seat's command does to a battle, with all that doctrines do in answer, or null if there is
 * nothing to store. It throws a refusal, and changes nothing itself.
 */
export function apply(...terms: Parameters<typeof applySteps>): Changes | null {
  return allAtOnce(applySteps(...terms));
}
