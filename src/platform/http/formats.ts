import { stringify } from 'csv-stringify/sync';
import type { FastifyRequest } from 'fastify';
import { Optional } from '../../engine/input/fields.js';
import { choice, lowerCased, STRING } from '../../engine/input/kinds.js';
import { Params, read } from '../../engine/input/shapes.js';
import type { Operation } from '../../engine/operations/operation.js';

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

const formatIn = ({ query }: FastifyRequest): unknown => (query as FormatQueryDto).format;

function csvOf(records: readonly (readonly unknown[])[]): string {
  // Some spreadsheets also split at a semicolon or a tab.
  const options = { escape_formulas: true, quoted_match: /[;\t\r\n]/, cast: { boolean: String } };
  return stringify([...records], options);
}

function tableOf(rows: readonly object[]): string {
  const isPlain = ([, value]: [string, unknown]): boolean => !Array.isArray(value);
  const cells = rows.map((row) => Object.fromEntries(Object.entries(row).filter(isPlain)));
  return csvOf([Object.keys(cells[0] ?? {}), ...cells.map(Object.values)]);
}

/** Reads a request's `format`, and gives its media type and what writes an answer in it, unless it is JSON. */
export function plainFormat(
  operation: Pick<Operation, 'rows'>,
  request: FastifyRequest,
): { mediaType: string; write(answer: unknown): string } | undefined {
  if (!operation.rows) return undefined;
  const { format = 'json' } = read(FormatQueryDto, { format: formatIn(request) ?? null });
  if (format === 'json') return undefined;
  return {
    mediaType: PLAIN_TYPES[format],
    write: (answer) =>
      format === 'csv'
        ? tableOf(operation.rows?.(answer as never) ?? [])
        : (answer as { summary: string }).summary,
  };
}

/** A refusal as one line, where the request asks for text or CSV of a route that has them. */
export function plainRefusal(request: FastifyRequest, detail: string): string | undefined {
  if (!('takesFormat' in Object(request.routeOptions.config))) return undefined;
  const format = lowerCased(formatIn(request));
  if (format !== 'text' && format !== 'csv') return undefined;
  // It may quote what was sent, and a spreadsheet would split it into cells.
  const holdsFormula = /(^|[,;\t])[\s"]*[-=+@]/.test(detail);
  return format === 'csv' && holdsFormula ? csvOf([[detail]]).trimEnd() : detail;
}
