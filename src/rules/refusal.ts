export type RefusalCode =
  | 'invalid_input'
  | 'forbidden'
  | 'not_found'
  | 'phase_not_open'
  | 'phase_closed'
  | 'not_awaited'
  | 'battle_finished'
  | 'deed_closed'
  | 'illegal_order'
  | 'bad_faces';

/** What is wrong with one field. The message continues a sentence that starts with its name. */
export interface Fault {
  readonly field: string;
  readonly message: string;
}

/** The dice that the table must roll next. */
export interface Needs {
  readonly count: number;
  readonly sides: number;
}

/** The rules' answer to a command that cannot be carried out. Nothing has changed. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    detail: string,
    readonly faults: readonly Fault[] = [],
    readonly needs?: Needs,
  ) {
    super(detail);
  }
}

export function refuseField(
  code: RefusalCode,
  field: string,
  message: string,
  needs?: Needs,
): Refusal {
  return new Refusal(code, `${field} ${message}.`, [{ field, message }], needs);
}

/** What some check refuses, or null if it passes. */
export function refusalOf(check: () => void): Refusal | null {
  try {
    check();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Runs a check of something that lies at `path` in its request, and names its fields from there. */
export function within<Result>(path: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    const [fault] = error instanceof Refusal ? error.faults : [];
    if (!fault) throw error;
    const { code, needs } = error as Refusal;
    throw refuseField(code, `${path}.${fault.field}`, fault.message, needs);
  }
}
