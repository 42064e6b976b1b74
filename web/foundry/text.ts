import MarkdownIt from 'markdown-it';
import { type BattleEvent, toFoundryTerms } from 'warcouncil/client';
import { isNews } from '../../src/rules/battle/event-types.js';
import type { ChatLine } from './vtt.js';

const markdown = new MarkdownIt();

/** Foundry makes [[rolls]], @Links[] and addresses live. A zero-width space breaks up each. */
const inert = (html: string): string => html.replace(/\[|\/\//g, '\u200b$&');

const asHtml = (text: string): string => inert(markdown.utils.escapeHtml(text));

export const reportAsHtml = (report: string): string => inert(markdown.render(report));

/** An id of Foundry's, of 16 letters and digits, that every browser works out alike. */
export function documentId(battle: string, seq: number): string {
  return battle.slice(-10) + seq.toString(36).padStart(6, '0');
}

/** An event as chat tells it, or null for one that reveals nothing. */
export function chatLine(battle: string, event: BattleEvent): ChatLine | null {
  if (!isNews(event)) return null;
  const rolls = ['firstRoll' in event && event.firstRoll, 'roll' in event && event.roll];
  const terms = rolls.flatMap((roll) => (roll ? toFoundryTerms(roll) : []));
  return { id: documentId(battle, event.seq), html: asHtml(event.summary), terms };
}
