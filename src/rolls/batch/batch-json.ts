import type { CasualtyRollDto } from '../../games/exalted/dto/rolls.dto.js';
import { type CasualtyDie, DIE_COLORS } from '../../rules/exalted/casualty.js';
import type { BatchRollDto } from './batch.dto.js';
import type { Batch } from './batch.js';

/** A larger string would be given fresh memory of its own, at each copying. */
const PIECE_LENGTH = 100_000;

/** What each die that did not explode adds to a list, kept from when it is first met. */
const PLAIN_DICE: (string | undefined)[] = [];

/** The white die comes first. */
const listed = (die: CasualtyDie): string =>
  (die.color === 'white' ? '' : ',') + JSON.stringify(die);

function dieJson(die: CasualtyDie): string {
  if (die.explosions.length > 0) return listed(die);
  const look = die.face * DIE_COLORS.length + DIE_COLORS.indexOf(die.color);
  return (PLAIN_DICE[2 * look + Number(die.discarded)] ??= listed(die));
}

/**
 * What `JSON.stringify` gives, which takes longer over a Casualty roll's dice than all else in a
 * batch. The summary holds no text of the caller's, so nothing needs escaping.
 */
function casualtyJson(roll: CasualtyRollDto): string {
  const { kept, subtract, result, capped, menLost, survivors, summary } = roll;
  let dice = '';
  for (const die of roll.dice) dice += dieJson(die);
  return (
    `{"dice":[${dice}],"kept":${kept},"subtract":${subtract},"result":${result},` +
    `"capped":${capped},"menLost":${menLost},"survivors":${survivors},"summary":"${summary}"}`
  );
}

function resultJson(result: BatchRollDto): string {
  if (!result.casualty) return JSON.stringify(result);
  return `{"label":${JSON.stringify(result.label)},"casualty":${casualtyJson(result.casualty)}}`;
}

/** Rolls a batch into JSON a piece at a time, as fast as the caller reads. */
export function* batchJson(batch: Batch): Generator<string> {
  let piece = '{"results":[';
  let comma = '';
  for (const result of batch.results()) {
    piece += comma + resultJson(result);
    comma = ',';
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}],${JSON.stringify(batch.ending()).slice(1)}`;
}
