import { readFile } from 'node:fs/promises';
import { FORMAT_VERSION, type LoggedEvent } from '../engine/battle.js';
import type { BattleExport } from '../engine/report/export.js';
import { SettingError } from '../platform/setting-error.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { type Audit, auditDice, type FalseDie } from '../rules/battle/verify.js';
import { commitmentTo } from '../rules/dice/seeded.js';
import { exalted } from '../rules/exalted/ruleset.js';
import { openQuest } from '../rules/openquest/ruleset.js';
import { counted, diceCount, oneLine } from '../rules/words.js';

/** The file as far as its version, after which a later release may lay it out differently. */
async function readExport(file: string): Promise<BattleExport> {
  const text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  const json = Object(JSON.parse(text)) as object;
  const missing = ['formatVersion', 'battle', 'events'].find((field) => !(field in json));
  if (missing) throw new Error(`it has no "${missing}": save GET /v1/battles/{id}/export`);
  return json as BattleExport;
}

const isText = (value: unknown): boolean => typeof value === 'string';

/** `isWhole` may take the part's types on trust: where they are wrong, it fails or throws. */
function demand(part: string, isWhole: () => boolean): void {
  try {
    if (isWhole()) return;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
  throw new Error(`it is damaged: ${part} is not as the service wrote it. Export it again`);
}

function checkOutline({ battle, events }: BattleExport): void {
  demand('"battle"', () => isText(battle.ruleset) && Number.isInteger(battle.version));
  demand('"battle.fairness"', () => {
    const { commitment, seed, seedChosen, earlier = [] } = battle.fairness;
    const texts = [commitment, seed ?? '', ...earlier.map((each) => each.seed)];
    const isDated = earlier.every(({ untilSeq }) => Number.isInteger(untilSeq));
    return texts.every(isText) && isDated && typeof seedChosen === 'boolean';
  });
  demand('"events"', () => Array.isArray(events));
}

/** A file that a spreadsheet or an editor has reshaped must not pass for one with false dice. */
function checkEvents(ruleset: Ruleset, events: readonly LoggedEvent[]): void {
  events.forEach((event, index) => {
    demand(`event ${index + 1}`, () => {
      const { seq, round, type, phase, army } = event;
      const draw = ruleset.drawOf(event);
      const numbers = [seq, round, ...(draw?.faces ?? [])];
      const words = draw ? [type, phase, army] : [type];
      // An event that says who rolled, and shows no roll, has lost it.
      const keepsRoll = draw !== null || !('dice' in event);
      return keepsRoll && numbers.every(Number.isInteger) && words.every(isText);
    });
  });
}

/** Not the games' definitions, which would load the whole server. */
const RULESETS: readonly Ruleset[] = [exalted, openQuest];

interface Verdict {
  readonly verified: boolean;
  readonly lines: readonly string[];
}

const failed = (why: string): Verdict => ({ verified: false, lines: [`Not verified: ${why}.`] });

function tellFalseDie({ event, position, face, expected }: FalseDie<LoggedEvent>): string {
  const { seq, type, round, phase, army } = event;
  return `die ${position} of event ${seq} (${type}, round ${round}, ${phase} phase, ${army ?? ''}) shows ${face}, but the seed gives ${expected}`;
}

function caveats(
  { battle, events }: BattleExport,
  { tableDice }: Audit<LoggedEvent>,
  saved?: string,
): string[] {
  return [
    saved === undefined &&
      'The commitment came from the file itself. Pass the one you saved with --commitment.',
    tableDice > 0 && `${diceCount(tableDice)} rolled at the table cannot be checked.`,
    battle.fairness.seedChosen &&
      "The battle's creator chose the seed, and could foresee the dice.",
    Boolean(battle.fairness.earlier?.length) &&
      'The battle was reopened under a new seed. A commitment vouches only for the dice of its own.',
    events.some(({ type }) => type === 'rewound') &&
      'The battle was rewound, so some dice were known before they were played again.',
  ].filter((line) => line !== false);
}

function judge(exported: BattleExport, saved?: string): Verdict {
  const { formatVersion, battle, events } = exported;
  if (formatVersion > FORMAT_VERSION)
    return failed('a later release of Warcouncil wrote this export');
  checkOutline(exported);
  const ruleset = RULESETS.find(({ name }) => name === battle.ruleset);
  if (!ruleset) throw new Error(`"${battle.ruleset}" is not a ruleset`);
  checkEvents(ruleset, events);

  const { seed, commitment, earlier = [] } = battle.fairness;
  if (seed === null)
    return failed('the seed is secret until the battle finishes. Export it again then');
  const seeds = [...earlier, { seed, commitment, untilSeq: Infinity }];
  if (seeds.some((each) => commitmentTo(each.seed) !== each.commitment))
    return failed("the seed does not match the export's own commitment");
  const given = saved?.trim().toLowerCase() ?? commitment;
  if (seeds.every((each) => each.commitment !== given))
    return failed('the seed does not match the commitment that you gave');
  const gap = events.findIndex(({ seq }, index) => seq !== index + 1);
  if (gap >= 0 || events.length !== battle.version) {
    return failed(`event ${(gap >= 0 ? gap : events.length) + 1} is missing or out of place`);
  }

  // Else a host could choose any die, and then give the seed that it follows from.
  const ends = events.filter(({ type }) => type === 'battle_finished');
  if (earlier.some(({ untilSeq }, index) => (ends[index]?.seq ?? Infinity) > untilSeq))
    return failed('a seed was given up before the battle had finished');

  const seedOf = ({ seq }: LoggedEvent): string =>
    earlier.find(({ untilSeq }) => seq <= untilSeq)?.seed ?? seed;
  const audit = auditDice(ruleset, seedOf, events);
  if (audit.falseDie) return failed(tellFalseDie(audit.falseDie));
  const dice = counted(audit.serverDice, 'server die', 'server dice');
  return {
    verified: true,
    lines: [`Verified: ${dice}, all from the seed.`, ...caveats(exported, audit, saved)],
  };
}

export async function verify(file: string, commitment?: string): Promise<void> {
  let verdict: Verdict;
  try {
    verdict = judge(await readExport(file), commitment);
  } catch (error) {
    const cause = oneLine((error as Error).message);
    throw new SettingError(
      file,
      `cannot be read as a battle's export, which is JSON in UTF-8 (${cause})`,
    );
  }
  for (const line of verdict.lines) console.log(oneLine(line));
  if (!verdict.verified) process.exitCode = 1;
}
