// The bot with a terminal for its chat: node examples/chat-bot/main.js [service's address]
import { createInterface } from 'node:readline';
import { createClient } from 'warcouncil/client';
import { answer } from './bot.js';

const baseUrl = process.argv[2] ?? 'http://127.0.0.1:3000';
const client = createClient({ baseUrl, apiKey: process.env.WARCOUNCIL_API_KEY });

for await (const message of createInterface({ input: process.stdin })) {
  const reply = await answer(client, message);
  if (reply) console.log(reply.content);
}
