import { newReceiver } from './receiver.js';

const PATH = '/webhooks/100000000000000009/the-secret-token';
const USER_AGENT = /^DiscordBot \(https?:\/\/\S+, \d\S*\)/;

function isValid({ content, allowed_mentions: { parse = [], users = [] } = {} }) {
  const length = content?.trim().length ?? 0;
  return (
    length > 0 && length <= 2000 && users.length <= 100 && !(parse.includes('users') && users[0])
  );
}

/** Without `allowed_mentions`, every mention in a message pings. */
function pingsOf({ content, allowed_mentions: allowed = { parse: ['users', 'everyone'] } }) {
  const { parse = [], users = [] } = allowed;
  const named = [...content.matchAll(/<@!?(\d+)>/g)].map(([, id]) => id);
  const everyone = parse.includes('everyone') && /@(everyone|here)/.test(content);
  const pinged = named.filter((id) => parse.includes('users') || users.includes(id));
  return everyone ? ['everyone', ...pinged] : pinged;
}

/** The status and code with which the channel, as it is set up, refuses a message. */
function refusalOf({ forum, locked, blockedWord, harmfulLink }, message, thread) {
  if (forum && !thread) return [400, 220001];
  if (locked && thread) return [403, 160005];
  if (!isValid(message)) return [400, 50035];
  if (blockedWord && message.content.includes(blockedWord)) return [400, 200000];
  if (harmfulLink && message.content.includes(harmfulLink)) return [400, 240000];
  return null;
}

/**
 * Stands in for a channel's webhook, as Discord's docs describe one: it takes so many messages in a
 * window, refuses some (in silence, without `wait`), and answers 404 once it is deleted. It serves
 * only v10, though its `url` has no version, like one that is copied from Discord.
 */
export async function newDiscord({ limit = 100, windowMs = 300 } = {}) {
  const bucket = { remaining: limit, resetsAt: 0 };
  const discord = await newReceiver((response, { url, json, headers }) => {
    const now = Date.now();
    if (now >= bucket.resetsAt)
      Object.assign(bucket, { remaining: limit, resetsAt: now + windowMs });
    // Others who post to the channel may have used its limit up.
    if (discord.crowdedFor)
      Object.assign(bucket, { remaining: 0, resetsAt: now + discord.crowdedFor });
    discord.crowdedFor = 0;
    const resetAfter = (bucket.resetsAt - now) / 1000;
    const { pathname, searchParams } = new URL(url, discord.url);

    function reply(status, body, headers = {}) {
      discord.statuses.push(status);
      response.writeHead(status, {
        'x-ratelimit-limit': limit,
        'x-ratelimit-remaining': bucket.remaining,
        'x-ratelimit-reset-after': resetAfter,
        ...headers,
      });
      response.end(JSON.stringify(body));
    }

    if (!USER_AGENT.test(headers['user-agent'])) return reply(403, { code: 40333 });
    if (!pathname.startsWith('/api/v10/')) return reply(400, { code: 50041 });
    if (discord.deleted || pathname !== `/api/v10${PATH}`) {
      return reply(404, { message: 'Unknown Webhook', code: 10015 });
    }
    if (bucket.remaining === 0) {
      const body = {
        message: 'You are being rate limited.',
        retry_after: resetAfter,
        global: false,
      };
      return reply(429, body, { 'retry-after': Math.ceil(resetAfter) });
    }
    bucket.remaining--;
    const refusal = refusalOf(discord, json, searchParams.get('thread_id'));
    if (!refusal) discord.messages.push({ content: json.content, pings: pingsOf(json) });
    if (searchParams.get('wait') !== 'true') return reply(204);
    return refusal ? reply(refusal[0], { message: 'Refused', code: refusal[1] }) : reply(200, json);
  });
  const url = new URL(`/api${PATH}`, discord.url).href;
  return Object.assign(discord, { url, messages: [], statuses: [], deleted: false, crowdedFor: 0 });
}
