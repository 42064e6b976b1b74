import { readFile } from 'node:fs/promises';
import type { LoggedEvent } from '../engine/battle.js';
import type { BattleExport } from '../engine/report/export.js';
import type { Ruleset } from '../rules/battle/ruleset.js';

/** The file as far as its version, after which a later release may lay it out differently. */
export async function readExport(file: string): Promise<BattleExport> {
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

export function checkOutline({ battle, events }: BattleExport): void {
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
export function checkEvents(ruleset: Ruleset, events: readonly LoggedEvent[]): void {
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
