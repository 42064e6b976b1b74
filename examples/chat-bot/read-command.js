/** What the player typed could be taken in two ways. Its message is the reply. */
export class Unclear extends Error {}

/** People also type "seed = 7", "65%", "65 + 25" and "65+25". */
export function wordsOf(message) {
  return message
    .trim()
    .replaceAll('−', '-')
    .replace(/\s*=\s*/g, '=')
    .replace(/(?<=[\s=][+-]|\s\d+%?[+-])\s+(?=\d)/g, '')
    .replace(/(?<=\s\d+%?)(?=[+-]\d)/g, ' ')
    .split(/\s+/)
    .map((word) => word.replace(/^([+-]?\d+)%$/, '$1'));
}

/** "strength=12 500" and "1 000" may each be one number or two. */
function checkThousands(words) {
  const [spaced] = /(?<==)\d{1,3} \d{3}(?= |$)|\b\d{1,3} 0\d\d(?= |$)/.exec(words.join(' ')) ?? [];
  if (spaced) throw new Unclear(`Write ${spaced} with no space, or name the second value.`);
}

/**
 * Bare values fill `fields` in order, and any field can be named, as in seed=7. Values stay text:
 * the service reads "5" as 5, and refuses anything else by its field's name.
 */
export function inputOf(words, fields) {
  checkThousands(words);
  const input = new Map();
  for (const word of words.filter((each) => each.includes('='))) {
    const [field, value] = word.split(/=(.*)/);
    if (input.has(field)) throw new Unclear(`${field} is given twice.`);
    input.set(field, value);
  }
  for (const value of words.filter((each) => !each.includes('='))) {
    const field = fields.find((each) => !input.has(each));
    if (!field) throw new Unclear('That is too many values.');
    if (/^[+-]/.test(value) && field !== 'modifier') {
      throw new Unclear(`${value} would be taken as ${field}: add it in yourself, or name it.`);
    }
    input.set(field, value);
  }
  return Object.fromEntries(input);
}
