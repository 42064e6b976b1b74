import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterEach, expect, jest, test } from '@jest/globals';
import { createClient } from 'warcouncil/client';
import { answer } from '../../examples/chat-bot/bot.js';
import { neverAnswer, startProxy } from '../support/flaky-proxy.js';
import { useService } from '../support/service.js';

const service = useService();
afterEach(() => jest.restoreAllMocks());

/** The test, not the clock, says when the bot's deadline has passed. */
function holdDeadline() {
  const deadline = new AbortController();
  jest.spyOn(AbortSignal, 'timeout').mockReturnValue(deadline.signal);
  return deadline;
}

function say(message) {
  holdDeadline();
  return answer(createClient({ baseUrl: service.url }), message);
}

test.each([
  ['!pool 8 1 seed=x', 'exalted/rolls/pool', { dice: 8, bonusSuccesses: 1 }],
  ['  !POOL   8 seed = x ', 'exalted/rolls/pool', { dice: 8 }],
  [
    '!casualty red=2 1 strength=400 seed=x',
    'exalted/rolls/casualty',
    { red: 2, black: 1, strength: 400 },
  ],
  ['!check 65 +25 seed=x', 'openquest/rolls/check', { skill: 65, modifier: 25 }],
  ['!check 65% - 25% seed=x', 'openquest/rolls/check', { skill: 65, modifier: -25 }],
  ['!check 65+25 seed=x', 'openquest/rolls/check', { skill: 65, modifier: 25 }],
  ['!check 65%− 25 seed=x', 'openquest/rolls/check', { skill: 65, modifier: -25 }],
  ['!check modifier = - 25 65 seed=x', 'openquest/rolls/check', { skill: 65, modifier: -25 }],
  ['!casualty 2 1 0 500 seed=x', 'exalted/rolls/casualty', { red: 2, black: 1, strength: 500 }],
  ['!opposed 65 50 seed=x', 'openquest/rolls/opposed', { checks: [{ skill: 65 }, { skill: 50 }] }],
])('"%s" is answered with the summary of that roll', async (message, route, input) => {
  const { body } = await service.post(`/v1/${route}`, { ...input, seed: 'x' }).expect(200);
  expect((await say(message)).content).toBe(body.summary);
});

test('a seed that looks like a sum is left whole', async () => {
  const { body } = await service.post('/v1/exalted/rolls/pool', { dice: 20, seed: '1+2' });
  expect((await say('!pool 20 seed=1+2')).content).toBe(body.summary);
});

test.each(['hello', '', '!', '!constructor', 'pool 8'])('"%s" gets no reply', async (message) => {
  expect(await say(message)).toBeNull();
});

test.each([
  ['!pool', /^dice is required.* Use: !pool dice bonusSuccesses$/],
  ['!pool lots', /^dice must be/],
  ['!pool 1000000', /^dice must be/],
  ['!check 1 2 3', /^That is too many values/],
  ['!casualty 2 1 strength=12 500', /^Write 12 500 with no space/],
  ['!casualty 2 1 5 000', /^Write 5 000 with no space/],
  ['!opposed 65 +25', /^\+25 would be taken as second/],
  ['!check +25', /^\+25 would be taken as skill/],
  ['!pool 8+2', /^\+2 would be taken as bonusSuccesses/],
  ['!casualty red=1 red=2', /^red is given twice/],
  ['!help', /^!pool .*\n!casualty .*\n!check .*\n!opposed /],
])('"%s" is told what to type', async (message, advice) => {
  expect((await say(message)).content).toMatch(advice);
});

test('what was typed comes back as text, and pings nobody', async () => {
  expect(await say('!pool **@everyone**')).toEqual({
    content: expect.stringContaining('\\*\\*@everyone\\*\\*'),
    allowed_mentions: { parse: [] },
  });
});

test('the longest reply fits in a message', async () => {
  const fields = Array.from({ length: 20 }, (_, index) => `${'*'.repeat(90)}${index}=1`);
  expect((await say(`!pool 1 ${fields.join(' ')}`)).content).toHaveLength(2000);
});

test('a silent service gets an apology by the deadline', async () => {
  const proxy = await startProxy(service.url);
  proxy.plan(neverAnswer);
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const deadline = holdDeadline();
  const reply = answer(createClient({ baseUrl: proxy.url }), '!pool 8');
  deadline.abort();
  expect((await reply).content).toMatch(/^The dice are out of reach/);
  await proxy.stop();
});

test('the terminal is its chat', async () => {
  const running = promisify(execFile)(process.execPath, ['examples/chat-bot/main.js', service.url]);
  running.child.stdin.end('good morning\n!check 1 2 3\n');
  expect((await running).stdout).toBe('That is too many values. Use: !check skill modifier\n');
});
