import type { Handler } from './handler.js';
import { ORDER_COMMANDS } from './orders.js';
import { PARTY_COMMANDS } from './party.js';
import { REFEREE_COMMANDS } from './referee.js';

export const HANDLERS = { ...ORDER_COMMANDS, ...PARTY_COMMANDS, ...REFEREE_COMMANDS };

export type CommandType = keyof typeof HANDLERS;

export type FieldsOf<Type extends CommandType> =
  (typeof HANDLERS)[Type] extends Handler<infer Fields> ? Fields : never;

/** Plain data, such as `{type: 'seal', at, order}`. */
export type Command = { [Type in CommandType]: { type: Type } & FieldsOf<Type> }[CommandType];

export const handlerOf = ({ type }: Command): Handler<Command> =>
  HANDLERS[type] as Handler<Command>;
