import type { SpentDeed } from '../../rules/battle/party/party.js';
import { heroesOf } from '../../rules/battle/party/roster.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import type { LoggedEvent } from '../battle.js';
import type { BattleView } from '../view.js';
import { bullets, plain } from './markdown.js';

/** Gathers each hero's deeds from the rolls that spent them, for a report. */
export class Honours {
  readonly #heroes = new Map<string, { readonly title: string; readonly deeds: string[] }>();

  constructor(
    private readonly ruleset: Ruleset,
    battle: BattleView,
  ) {
    for (const { hero, army } of heroesOf(battle)) {
      this.#heroes.set(hero.key, { title: `${hero.name}, of ${army.name}`, deeds: [] });
    }
  }

  note({ round, deeds = [] }: LoggedEvent & { readonly deeds?: readonly SpentDeed[] }): void {
    for (const { hero, name, text, worth } of deeds) {
      // A hero who has since left is remembered all the same.
      const honoured = this.#heroes.get(hero) ?? { title: name, deeds: [] };
      this.#heroes.set(hero, honoured);
      honoured.deeds.push(
        plain(`Round ${round}: ${text} (${this.ruleset.deeds.tellWorth(worth)})`),
      );
    }
  }

  *section(): Generator<string> {
    if (this.#heroes.size > 0) yield '\n## Heroes\n';
    for (const { title, deeds } of this.#heroes.values()) {
      const told = deeds.length > 0 ? bullets(deeds) : 'No deed is recorded.';
      yield `\n### ${plain(title)}\n\n${told}\n`;
    }
  }
}
