import { tellOutcome } from '../../rules/battle/events.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import { sidesOf } from '../../rules/battle/state.js';
import { distinct } from '../../rules/lists.js';
import { allOf, counted, figure } from '../../rules/words.js';
import type { LoggedEvent } from '../../storage/stored.js';
import type { BattleView } from '../view.js';
import { bullets, plain, table } from './markdown.js';

/** What still stands after every rewind, and is worth telling. */
function story(log: readonly LoggedEvent[]): LoggedEvent[] {
  const standing: LoggedEvent[] = [];
  for (const event of log) {
    if ('undoesFrom' in event) {
      while ((standing.at(-1)?.seq ?? 0) >= Number(event.undoesFrom)) standing.pop();
    }
    standing.push(event);
  }
  return standing.filter(({ type }) => type !== 'order_sealed' && type !== 'token_replaced');
}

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

function roundSection(round: number, events: readonly LoggedEvent[]): string[] {
  return [`## Round ${round}`, bullets(events.map(({ summary }) => plain(summary)))];
}

function rulesAndDice({ houseRules, fairness }: BattleView): string {
  const { commitment, seed, seedChosen, rewinds } = fairness;
  const rules = Object.entries(houseRules).map(([name, value]) => `\`${name}: ${String(value)}\``);
  const chosen = seedChosen ? ' (chosen by whoever set up the battle)' : '';
  return bullets([
    `House rules: ${rules.join(', ')}`,
    `Seed: ${seed === null ? 'secret until the battle ends' : plain(seed)}${chosen}`,
    `Commitment to the seed: \`${commitment}\``,
    ...(rewinds > 0 ? [`${counted(rewinds, 'rewind')}: what was undone is in the export`] : []),
  ]);
}

/** A battle as a page for a campaign wiki. */
export function reportOf(
  ruleset: Ruleset,
  battle: BattleView,
  log: readonly LoggedEvent[],
): string {
  const events = story(log);
  const verdict = battle.outcome ? tellOutcome(battle, battle.outcome) : battle.summary;
  const sections = [
    `# ${plain(titleOf(battle))}`,
    `**${plain(verdict)}**`,
    `${ruleset.title} mass combat, begun on ${battle.createdAt.slice(0, 10)}.`,
    armiesTable(battle),
    ...distinct(events.map(({ round }) => round)).flatMap((round) =>
      roundSection(
        round,
        events.filter((event) => event.round === round),
      ),
    ),
    '## Rules and dice',
    rulesAndDice(battle),
  ];
  return `${sections.join('\n\n')}\n`;
}
