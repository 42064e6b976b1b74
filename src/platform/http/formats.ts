import { stringify } from 'csv-stringify/sync';
import type { FastifyRequest } from 'fastify';
import { Optional } from '../../engine/input/fields.js';
import { choice, lowerCased, STRING } from '../../engine/input/kinds.js';
import { Params, read } from '../../engine/input/shapes.js';
import { type Reply, replyOf } from '../../engine/rest/reply.js';

export const PLAIN_TYPES = { text: 'text/plain', csv: 'text/csv' };

/** What the query of an operation that has `rows` may also hold. */
@Params()
export class FormatQueryDto {
  @Optional(
    choice('Format', 'How an answer is written.', ['json', 'text', 'csv']),
    '`text` is just the summary, and `csv` a header row and data rows. With either, a refusal is one line of text. The default is `json`.',
  )
  format?: 'json' | 'text' | 'csv';

  @Optional(STRING, "A battle's token, for a caller that cannot set a header.")
  token?: string;
}

function csvOf(records: readonly (readonly unknown[])[]): string {
  // Some spreadsheets trim a cell before they read it, and some also split at a semicolon or a tab.
  const cast = { boolean: String, string: (text: string) => text.replace(/^\s/, "'$&") };
  return stringify([...records], { escape_formulas: true, quoted_match: /[;\t\r\n]/, cast });
}

function tableOf(rows: readonly object[]): string {
  const isPlain = ([, value]: [string, unknown]): boolean => !Array.isArray(value);
  const cells = rows.map((row) => Object.fromEntries(Object.entries(row).filter(isPlain)));
  return csvOf([Object.keys(cells[0] ?? {}), ...cells.map(Object.values)]);
}

/** As `replyOf`, in the format that the request asks for. */
export function formattedReply(...[operation, request, answer]: Parameters<typeof replyOf>): Reply {
  const asked = operation.rows && read(FormatQueryDto, { format: request.query.format ?? null });
  const { format = 'json' } = asked ?? {};
  if (format === 'json') return replyOf(operation, request, answer);
  const rows = format === 'csv' && operation.rows?.(answer as never);
  const text = rows ? tableOf(rows) : (answer as { summary: string }).summary;
  return replyOf({ ...operation, mediaType: PLAIN_TYPES[format] }, request, text);
}

/** A refusal as one line, where the request asks for text or CSV of a route that has them. */
export function plainRefusal(request: FastifyRequest, detail: string): string | undefined {
  if (!('takesFormat' in Object(request.routeOptions.config))) return undefined;
  const format = lowerCased((request.query as FormatQueryDto).format);
  if (format !== 'text' && format !== 'csv') return undefined;
  // It may quote what was sent, and a spreadsheet would split it into cells.
  const holdsFormula = /(^|[,;\t])[\s"]*[-=+@]/.test(detail);
  return format === 'csv' && holdsFormula ? csvOf([[detail]]).trimEnd() : detail;
}
