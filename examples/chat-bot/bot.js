import { WarcouncilError } from 'warcouncil/client';
import { inputOf, Unclear, wordsOf } from './read-command.js';

// Discord waits 3 seconds for a reply, and takes 2,000 characters.
const DEADLINE_MS = 2500;
const MAX_LENGTH = 2000;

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
        client.rollOpposed({ checks: [{ skill: first }, { skill: second }], ...input }, options),
    },
  ],
]);

const usage = (name) => `!${name} ${COMMANDS.get(name).fields.join(' ')}`;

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

  const signal = AbortSignal.timeout(DEADLINE_MS);
  try {
    const input = inputOf(words, command.fields);
    return reply((await command.roll(client, input, { signal })).summary);
  } catch (error) {
    // Only a refusal of what was typed is the player's business.
    const refused = error instanceof WarcouncilError && error.errors.length > 0;
    if (refused || error instanceof Unclear) return reply(`${error.message} Use: ${usage(name)}`);
    console.error(error);
    return reply('The dice are out of reach just now. Try again in a moment.');
  }
}
