// A script macro: tells a battle in chat as it happens, dice and all.
/* global ChatMessage, Roll, foundry, game, ui */

const SERVICE = 'http://localhost:3000';
const BATTLE = "the battle's id";
// Players can read a macro, so this is never the game master's token.
const TOKEN = "the spectator's token";

/** @type {typeof import('../../src/client/browser.js')} */
const { createClient, toFoundryTerms, WarcouncilError } = await import(`${SERVICE}/client.js`);

/**
 * Summaries hold names that players chose. Chat reads HTML, and also [[rolls]] and @Links[], which
 * a zero-width space breaks up.
 * @param {string} text
 */
const asText = (text) => foundry.utils.escapeHTML(text.replace(/[[@]/g, '$&\u200b'));

/** @param {import('../../src/client/browser.js').BattleEvent} event */
function post(event) {
  const terms = 'roll' in event ? toFoundryTerms(event.roll) : [];
  const rolls = terms.map((term) => Roll.fromTerms([new foundry.dice.terms.Die(term)]));
  const text = asText(event.summary);
  return ChatMessage.create(rolls.length > 0 ? { flavor: text, rolls } : { content: text });
}

async function follow() {
  globalThis.warcouncilFollower?.abort();
  const { signal } = (globalThis.warcouncilFollower = new AbortController());
  const flag = `warcouncil-${BATTLE}`;
  const after = game.user.getFlag('world', flag);

  for await (const event of createClient().battle(BATTLE, TOKEN).follow({ after, signal })) {
    await game.user.setFlag('world', flag, event.seq);
    if (event.type !== 'order_sealed') await post(event);
  }
}

// Every player's browser would post the same dice, so only one may.
if (game.user.isActiveGM) {
  follow().catch((error) => {
    if (!(error instanceof WarcouncilError)) throw error;
    ui.notifications.error(asText(error.message));
  });
} else {
  ui.notifications.warn('Only the active game master can follow a battle.');
}
