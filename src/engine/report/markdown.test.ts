import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { plain } from './markdown.js';

const renderer = new MarkdownIt({ html: true, linkify: true });
const rendered = (text) => renderer.render(plain(text));
const asText = (text) => `<p>${renderer.utils.escapeHtml(text)}</p>\n`;

test.each([
  '//example.com/x',
  '//localhost/x',
  'https://10.0.0.1/x',
  'www.example.com',
  'example.com',
  'пример.рф',
  'rome@example.com',
  '[Rome](/x)',
  '<b>Rome</b>',
  '1. Legion',
])('%s stays text', (name) => {
  expect(rendered(name)).toBe(asText(name));
});

test('any mixture of marks and addresses stays text', () => {
  const words = ['http', 'mailto', 'www', 'example', 'com', 'localhost', '1', 'amp;', 'a b'];
  const piece = fc.constantFrom(...words, '//', ...'/.:@\\&<>*_`[]()#-+=!|~');
  const names = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join(''));
  const staysText = (name) => rendered(name) === asText(name);
  fc.assert(fc.property(names, staysText), { seed: 1, numRuns: 2000 });
});

test('an ordinary sentence is left as it is', () => {
  const sentence = 'Rome lost 12.5% of 4,600 men. It holds 1/2 of the field.';
  expect(plain(sentence)).toBe(sentence);
});
