import { isNews } from '../../rules/battle/event-types.js';
import { type Rewound, tellOutcome } from '../../rules/battle/events.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import { sidesOf } from '../../rules/battle/state.js';
import { isRewind, isUndoneBy } from '../../rules/battle/story.js';
import { allOf, counted, figure } from '../../rules/words.js';
import type { LoggedEvent } from '../battle.js';
import type { BattleView } from '../view.js';
import { Honours } from './honours.js';
import { bullets, plain, table } from './markdown.js';

/** Reads a battle's log from its start, a piece at a time. */
export type Log = () => AsyncGenerator<readonly LoggedEvent[]>;

function titleOf({ name, armies }: BattleView): string {
  const namesOn = (side: string): string =>
    allOf(armies.filter((army) => army.side === side).map((army) => army.name));
  return name ?? sidesOf(armies).map(namesOn).join(' against ');
}

function armiesTable({ armies }: BattleView): string {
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
      ...(allied ? [army.side] : []),
      army.commander.name ?? '',
      figure(army.startingStrength),
      figure(army.strength),
      army.status,
    ]),
  );
}

/** The players' own words stand out from the service's. */
function tell({ type, summary }: LoggedEvent): string {
  return type === 'note_added' ? `*${plain(summary)}*` : plain(summary);
}

/** Each round under its heading, without what a rewind undid. */
async function* rounds(log: Log, honours: Honours): AsyncGenerator<string> {
  const rewinds: (LoggedEvent & Rewound)[] = [];
  for await (const events of log()) rewinds.push(...events.filter(isRewind));

  let heading = 0;
  for await (const events of log()) {
    let text = '';
    for (const event of events) {
      if (!isNews(event) || rewinds.some((one) => isUndoneBy(one, event))) continue;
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

function rulesAndDice({ houseRules, bonuses, fairness }: BattleView): string {
  const { commitment, seed, seedChosen, rewinds } = fairness;
  const rules = Object.entries(houseRules).map(([name, value]) => `\`${name}: ${String(value)}\``);
  const chosen = seedChosen ? ' (chosen by whoever set up the battle)' : '';
  return bullets([
    `House rules: ${rules.join(', ')}`,
    ...(bonuses === 'ruled' ? ['The game master ruled on every deed and bonus'] : []),
    `Seed: ${seed === null ? 'secret until the battle ends' : plain(seed)}${chosen}`,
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
  const verdict = battle.outcome ? tellOutcome(battle, battle.outcome) : battle.summary;
  yield paragraphs(
    `# ${plain(titleOf(battle))}`,
    `**${plain(verdict)}**`,
    `${ruleset.title} mass combat, begun on ${battle.createdAt.slice(0, 10)}.`,
    armiesTable(battle),
  );
  const honours = new Honours(ruleset, battle);
  yield* rounds(log, honours);
  yield* honours.section();
  yield `\n${paragraphs('## Rules and dice', rulesAndDice(battle))}`;
}
