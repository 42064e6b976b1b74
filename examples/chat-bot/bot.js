import { WarcouncilError } from 'warcouncil/client';

// Discord waits 3 seconds for a reply, and takes 2,000 characters.
const DEADLINE_MS = 2500;
const MAX_LENGTH = 2000;

/** Bare values fill a command's `fields` in order. Any field can also be named, as in seed=7. */
const COMMANDS = new Map([
  [
    'pool',
    {
      fields: ['dice', 'bonusSuccesses'],
      roll: (client, input, options) => client.rollPool(input, options),
    },
  ],
  [
    'casualty',
    {
      fields: ['red', 'black', 'subtract', 'strength'],
      roll: (client, input, options) => client.rollCasualty(input, options),
    },
  ],
  [
    'check',
    {
      fields: ['skill', 'modifier'],
      roll: (client, input, options) => client.rollCheck(input, options),
    },
  ],
  [
    'opposed',
    {
      fields: ['first', 'second'],
      roll: (client, { first, second, ...input }, options) =>
        client.rollOpposed({ ...input, checks: [{ skill: first }, { skill: second }] }, options),
    },
  ],
]);

const usage = (name) => `!${name} ${COMMANDS.get(name).fields.join(' ')}`;

/** People also type "seed = 7", "65%" and "65 + 25". */
function wordsOf(message) {
  const tidy = message
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ ?= ?/g, '=')
    .replace(/ ([+-]) /g, ' $1');
  return tidy.split(' ').map((word) => word.replace(/^([+-]?\d+)%$/, '$1'));
}

/**
 * Values stay text: the service reads "5" as 5, and refuses anything else by its field's name.
 * Null if a value has no field to go to.
 */
function inputOf(words, fields) {
  const named = words.filter((word) => word.includes('=')).map((word) => word.split(/=(.*)/, 2));
  const input = Object.fromEntries(named);
  const free = fields.filter((field) => !(field in input));
  const bare = words.filter((word) => !word.includes('='));
  if (bare.length > free.length) return null;
  return { ...input, ...Object.fromEntries(bare.map((value, index) => [free[index], value])) };
}

/** An error repeats what was typed, which must neither format the reply nor ping anyone. */
function reply(text) {
  const content = text.replace(/[\\*_~`|<[]/g, '\\$&').slice(0, MAX_LENGTH);
  return { content, allowed_mentions: { parse: [] } };
}

/** The reply to a chat message, as the body of a Discord message. Null if it is no command of ours. */
export async function answer(client, message) {
  const [first, ...words] = wordsOf(message);
  const name = /^!(.*)/.exec(first)?.[1].toLowerCase();
  if (name === 'help') return reply([...COMMANDS.keys()].map(usage).join('\n'));
  const command = COMMANDS.get(name);
  if (!command) return null;

  const input = inputOf(words, command.fields);
  if (!input) return reply(`That is too many values. Use: ${usage(name)}`);

  const signal = AbortSignal.timeout(DEADLINE_MS);
  try {
    return reply((await command.roll(client, input, { signal })).summary);
  } catch (error) {
    // Only a refusal of what was typed is the player's business.
    const refused = error instanceof WarcouncilError && error.errors.length > 0;
    if (refused) return reply(`${error.message} Use: ${usage(name)}`);
    console.error(error);
    return reply('The dice are out of reach just now. Try again in a moment.');
  }
}
