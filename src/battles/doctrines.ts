import { Injectable } from '@nestjs/common';
import { Problem } from '../engine/problem.js';
import type { RequestBudget } from '../platform/request-budget.js';
import { awaitedDoctrines, isUnmanned } from '../rules/battle/doctrines.js';
import type { Play } from '../rules/battle/play.js';
import { type Entry, entryOf, type Occasion } from '../engine/changes.js';
import { Finishers, Thinkers } from '../workers/thinkers.js';
import type { GameDefinition } from '../engine/game.js';

/** What doctrines may add in one command. Inserting it is one step, which other requests wait for. */
const MAX_PLAY_BYTES = 8 * 2 ** 20;

@Injectable()
export class Doctrines {
  constructor(
    private readonly thinkers: Thinkers,
    private readonly finishers: Finishers,
  ) {}

  /** The entry for a play and all that doctrines do after it. A thread writes it, as it may be long. */
  async playOn(
    game: GameDefinition,
    play: Play,
    occasion: Occasion,
    budget: RequestBudget,
  ): Promise<Entry> {
    const { ruleset } = game;
    if (awaitedDoctrines(ruleset, play).length === 0) return entryOf(ruleset, play, occasion);
    const pool = isUnmanned(play.state) ? this.finishers : this.thinkers;
    const entry = await pool.run(game, 'playOn', { play, occasion, room: MAX_PLAY_BYTES }, budget);
    if (entry) return entry;
    const detail = `Left to doctrines, this battle would store over ${MAX_PLAY_BYTES / 2 ** 20} MiB at once. Keep a person in command of an army, or ask for a forecast.`;
    throw new Problem('battle_full', detail);
  }
}
