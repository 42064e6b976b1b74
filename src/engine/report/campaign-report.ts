import type { Ruleset } from '../../rules/battle/ruleset.js';
import { itemAt } from '../../rules/lists.js';
import { figure } from '../../rules/words.js';
import type { CampaignDto } from '../dto/campaign.dto.js';
import type { BattleView } from '../view.js';
import { type Column, plain, table } from './markdown.js';
import { type Log, reportOf, titleOf } from './report.js';

const titled = (...titles: readonly string[]): Column[] => titles.map((title) => ({ title }));
const numeric = (...titles: readonly string[]): Column[] =>
  titles.map((title) => ({ title, numeric: true }));

function rosterOf({ armies, heroes }: CampaignDto): string {
  const nameOf = (key: string): string => armies.find((army) => army.key === key)?.name ?? key;
  const armyTable = table(
    [...titled('Army'), ...numeric('Battles', 'Men lost', 'Left')],
    armies.map(({ name, battles, lost, strength }) => [
      name,
      ...[battles, lost, strength].map(figure),
    ]),
  );
  const heroTable = table(
    [...titled('Hero', 'Army', 'Condition'), ...numeric('Deeds')],
    heroes.map(({ name, army, condition, deeds }) => [
      name,
      nameOf(army),
      condition,
      figure(deeds),
    ]),
  );
  return heroes.length > 0 ? `${armyTable}\n\n${heroTable}` : armyTable;
}

/** A campaign's roster, and then each battle's report a level of headings down, in pieces. */
export async function* campaignReportOf(
  ruleset: Ruleset,
  campaign: CampaignDto,
  battles: readonly BattleView[],
  logOf: (battle: BattleView) => Log,
): AsyncGenerator<string> {
  yield `# The campaign of ${plain(titleOf(itemAt(battles, 0)))}\n\n${rosterOf(campaign)}\n`;
  for (const battle of battles) {
    yield '\n';
    // A mark of a user's own is escaped, so only a heading begins a line with one.
    for await (const piece of reportOf(ruleset, battle, logOf(battle)))
      yield piece.replace(/^#/gm, '##');
  }
}
