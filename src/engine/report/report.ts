import { changesBetween } from '../../rules/battle/changes.js';
import { isNews } from '../../rules/battle/event-types.js';
import { type BattleStarted, tellOutcome } from '../../rules/battle/events.js';
import type { NoteAdded } from '../../rules/battle/party/events.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import { type Army, nameOfSide, sidesOf } from '../../rules/battle/state.js';
import { bearsOnRewinds, isRewind, undoneIn } from '../../rules/battle/story.js';
import { allOf, counted, figure, oneLine } from '../../rules/words.js';
import type { LoggedEvent } from '../battle.js';
import { noSuchBattle } from '../host/admit.js';
import type { Host } from '../host/host.js';
import { PIECE } from '../paging.js';
import type { BattleView } from '../view.js';
import { Honours } from './honours.js';
import { bullets, plain, table } from './markdown.js';

/** The log only grows, so its first `version` events match the battle whatever comes after. */
export function logOf(host: Host, { id, version }: BattleView): Log {
  return async function* () {
    for (let after = 0; after < version;) {
      await host.pause();
      const size = { ...PIECE, count: Math.min(PIECE.count, version - after) };
      const { items } = await host.store.events(id, after, size);
      if (items.length === 0) throw noSuchBattle();
      yield items;
      after += items.length;
    }
  };
}

/** Reads a battle's log from its start, a piece at a time. */
export type Log = () => AsyncGenerator<readonly LoggedEvent[]>;

export function titleOf({ name, armies }: Pick<BattleView, 'name' | 'armies'>): string {
  const namesOn = (side: string): string =>
    allOf(armies.filter((army) => army.side === side).map((army) => army.name));
  return name ?? sidesOf(armies).map(namesOn).join(' against ');
}

function tellFate({ status, side }: Army, { outcome }: BattleView): string {
  if (status !== 'fighting' || !outcome) return status;
  if (outcome.winner === null) return 'undefeated';
  return outcome.winner === side ? 'victorious' : 'defeated';
}

function armiesTable(battle: BattleView, started: BattleStarted | undefined): string {
  const { armies } = battle;
  const atStart = new Map(started?.armies.map(({ key, strength }) => [key, figure(strength)]));
  const allied = sidesOf(armies).length < armies.length;
  return table(
    [
      { title: 'Army' },
      ...(allied ? [{ title: 'Side' }] : []),
      { title: 'Commander' },
      { title: 'At the start', numeric: true },
      { title: 'Left', numeric: true },
      { title: 'Status' },
    ],
    armies.map((army) => [
      army.name,
      ...(allied ? [nameOfSide(battle, army.side)] : []),
      army.commander.name ?? '',
      atStart.get(army.key) ?? 'came later',
      figure(army.strength),
      tellFate(army, battle),
    ]),
  );
}

/** The players' own words stand out from the service's, and keep their paragraphs. */
function tell(event: LoggedEvent): string {
  if (event.type !== 'note_added') return plain(event.summary);
  const { summary, text } = event as LoggedEvent & NoteAdded;
  const author = summary.slice(0, summary.indexOf(`: ${oneLine(text).slice(0, 200)}`));
  const lines = `${author}: ${text}`
    .split(/[\n\r\p{Zl}\p{Zp}]+/u)
    .map(plain)
    .filter(Boolean);
  return lines.map((line) => `*${line}*`).join('\n\n  ');
}

/** Each round under its heading, without what a rewind undid. */
async function* rounds(
  log: Log,
  marks: readonly LoggedEvent[],
  honours: Honours,
): AsyncGenerator<string> {
  const [rewinds, isUndone] = [marks.filter(isRewind), undoneIn(marks)];
  let heading = 0;
  for await (const events of log()) {
    let text = '';
    for (const event of events) {
      if (!isNews(event) || isUndone(event)) continue;
      // What outlasts its own round is told in the round that the battle went back to.
      const round = rewinds.reduce(
        (least, rewind) => (rewind.seq > event.seq ? Math.min(least, rewind.round) : least),
        event.round,
      );
      if (round > heading) text += `\n## Round ${round}\n\n`;
      heading = round;
      text += `${bullets([tell(event)])}\n`;
      honours.note(event);
    }
    yield text;
  }
}

/** The preset, and each house rule that departs from it. A number takes the place of `#`. */
function tellRules(ruleset: Ruleset, { armies, houseRules }: BattleView): string[] {
  const { preset } = houseRules as { preset?: string };
  const usual = ruleset.start({ armies, houseRules: { preset } }).houseRules;
  const chosen = changesBetween(usual, houseRules, 'houseRules').map(({ field, to }) => {
    const words = ruleset.fieldNames[`${field}.${String(to)}`] ?? ruleset.fieldNames[field];
    return `House rule: ${(words ?? `${field} #`).replace('#', String(to))}`;
  });
  return [preset === 'pitched' ? 'A pitched battle' : 'The rules as written', ...chosen];
}

function rulesAndDice(ruleset: Ruleset, battle: BattleView): string {
  const { bonuses, stakes, fairness } = battle;
  const { commitment, seed, seedChosen, rewinds, earlier = [] } = fairness;
  const chosen = (index: number): string =>
    seedChosen && index === 0 ? ' (chosen by whoever set up the battle)' : '';
  return bullets([
    ...tellRules(ruleset, battle),
    ...(stakes === 'perilous' ? ['Perilous stakes: a risky deed that fails hurts its hero'] : []),
    ...(bonuses === 'ruled' ? ['The game master ruled on every deed and bonus'] : []),
    ...earlier.map(
      (each, index) => `Seed before it was reopened: ${plain(each.seed)}${chosen(index)}`,
    ),
    `Seed: ${seed === null ? 'secret until the battle ends' : plain(seed)}${chosen(earlier.length)}`,
    `Commitment to the seed: \`${commitment}\``,
    ...(rewinds > 0 ? [`${counted(rewinds, 'rewind')}: what was undone is in the export`] : []),
  ]);
}

function paragraphs(...texts: readonly string[]): string {
  return `${texts.join('\n\n')}\n`;
}

/** A battle as a page for a campaign wiki, in pieces. */
export async function* reportOf(
  ruleset: Ruleset,
  battle: BattleView,
  log: Log,
): AsyncGenerator<string> {
  const marks: LoggedEvent[] = [];
  for await (const events of log()) {
    marks.push(...events.filter((event) => event.seq === 1 || bearsOnRewinds(event)));
  }
  const verdict = battle.outcome ? tellOutcome(battle, battle.outcome) : battle.summary;
  yield paragraphs(
    `# ${plain(titleOf(battle))}`,
    `**${plain(verdict)}**`,
    `${ruleset.title} mass combat, begun on ${battle.createdAt.slice(0, 10)}.`,
    armiesTable(battle, marks[0] as BattleStarted | undefined),
  );
  const honours = new Honours(ruleset, battle);
  yield* rounds(log, marks, honours);
  yield* honours.section();
  yield `\n${paragraphs('## Rules and dice', rulesAndDice(ruleset, battle))}`;
}
