// A script macro: makes a Casualty roll and posts its dice to chat.
/* global ChatMessage, Roll, foundry, scope, ui */

const SERVICE = 'http://localhost:3000';

/** @type {typeof import('../../src/client/browser.js')} */
const { createClient, toFoundryTerms, WarcouncilError } = await import(`${SERVICE}/client.js`);

const { red = 2, black = 1, subtract = 0, strength = 5000 } = scope;

try {
  const roll = await createClient().rollCasualty({ red, black, subtract, strength });
  await ChatMessage.create({
    flavor: roll.summary,
    rolls: toFoundryTerms(roll).map((term) => Roll.fromTerms([new foundry.dice.terms.Die(term)])),
  });
} catch (error) {
  if (!(error instanceof WarcouncilError)) throw error;
  ui.notifications.error(foundry.utils.escapeHTML(error.message));
}
