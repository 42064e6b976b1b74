import { heroOf } from '../../rules/battle/party/roster.js';
import { armyOf } from '../../rules/battle/state.js';
import { tellDuration } from '../../rules/battle/turn-limit.js';
import { allOf, cut, oneLine } from '../../rules/words.js';
import type { BattleView } from '../../engine/view.js';

/** Discord's Markdown, mentions and timestamps, the start of a list, and what makes a bare link. */
const MARKUP = /[\\`*_~|[\]<>#@]|^[-+]|(?<=^\d+)\.|:(?=\/\/)/g;
const MAX_NAMES_LENGTH = 400;

/** Text that Discord shows as it was written, on one line. */
export function escaped(text: string): string {
  return oneLine(text).trim().replace(MARKUP, '\\$&');
}

function tellTime({ deadline, turnLimit, awaiting, awaitingHeroes }: BattleView): string[] {
  if (deadline !== null) {
    const time = Math.floor(Date.parse(deadline) / 1000);
    return [`Time runs out <t:${time}:R>, at <t:${time}:f>.`];
  }
  if (!turnLimit || awaiting.length + awaitingHeroes.length < 2) return [];
  const done = awaitingHeroes.length > 0 ? 'is ready' : 'has sealed';
  return [`Once one ${done}, the rest have at most ${tellDuration(turnLimit.seconds)}.`];
}

function tellAwaited(battle: BattleView): string[] {
  const { awaiting, awaitingHeroes, awaitsGameMaster, round, phase } = battle;
  const names = [
    ...awaiting.map(({ army }) => armyOf(battle, army).name),
    ...awaitingHeroes.map(({ hero }) => heroOf(battle, hero).hero.name),
    ...(awaitsGameMaster ? ['the game master'] : []),
  ];
  if (names.length === 0) return [];
  const who = cut(escaped(allOf(names)), MAX_NAMES_LENGTH);
  return [[`**Round ${round}, ${phase}:** waiting for ${who}.`, ...tellTime(battle)].join(' ')];
}

/** The lines that end a message: who is awaited and by when, whom it calls, and where to play. */
export function closingLines(
  battle: BattleView,
  userIds: readonly string[],
  publicUrl: string | null,
): string[] {
  const mentions = userIds.map((id) => `<@${id}>`);
  return [
    ...tellAwaited(battle),
    ...(mentions.length > 0 ? [`Your turn: ${mentions.join(' ')}`] : []),
    // The brackets keep Discord from adding a preview.
    ...(publicUrl === null ? [] : [`<${publicUrl}/#/battle/${battle.id}>`]),
  ];
}
