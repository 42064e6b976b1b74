import { Parser } from '@dice-roller/rpg-dice-roller';

/** Parses once, and rolls the parser's own dice, which is this library at its fastest. */
export function rollerOf(notation) {
  const [dice] = Parser.parse(notation);
  return () => dice.roll().value;
}
