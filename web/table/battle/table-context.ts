import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { BattleClient } from 'warcouncil/client';
import type { Game } from '../games/game.js';
import type { Command, Scene } from './use-live-battle.js';

/** A battle as one seat sees it, and the means to act on it. */
export interface Table extends Scene {
  readonly game: Game;
  readonly api: BattleClient;
  readonly command: Command;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('This component belongs inside a battle.');
  return table;
}

/** An army's place in the setup, which gives it its shield. */
export function usePlaceOf(): (key: string | null) => number {
  const { armies } = useTable().battle;
  return (key) => armies.findIndex((army) => army.key === key);
}
