import { oneLine } from '../../rules/words.js';

/** Some wikis pass `\<` on to the browser, so these go as entities. */
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Marks of Markdown and its wiki dialects, the start of a list, and what makes a bare link. */
const MARKUP =
  /[\\`*_{}[\]|~#$^@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|\/(?=\/)|(?<=www)\.|\.(?=\p{L})/giu;

/** Text that shows as it was written, on one line, wherever in a document it is put. */
export function plain(text: string): string {
  return oneLine(text)
    .trim()
    .replace(MARKUP, '\\$&')
    .replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark);
}

export interface Column {
  readonly title: string;
  readonly numeric?: boolean;
}

export function table(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  return [
    line(columns.map(({ title }) => plain(title))),
    line(columns.map(({ numeric }) => (numeric ? '--:' : '---'))),
    ...rows.map((cells) => line(cells.map(plain))),
  ].join('\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}
