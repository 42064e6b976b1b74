import type { SpentDeed } from '../../rules/battle/party/party.js';
import { heroesOf } from '../../rules/battle/party/roster.js';
import type { Ruleset } from '../../rules/battle/ruleset.js';
import type { LoggedEvent } from '../battle.js';
import type { BattleView } from '../view.js';
import { bullets, plain } from './markdown.js';

interface Honoured {
  readonly hero: string;
  /** As its last spent deed gave it. */
  name?: string;
  readonly lines: { readonly round: number; readonly text: string; readonly isWound: boolean }[];
  left?: boolean;
}

type Told = LoggedEvent & { readonly hero?: string | null; readonly deeds?: readonly SpentDeed[] };

/** Gathers each hero's deeds from the rolls that spent them, for a report. */
export class Honours {
  readonly #all: Honoured[] = [];

  constructor(
    private readonly ruleset: Ruleset,
    private readonly battle: BattleView,
  ) {}

  /** One who has left is remembered apart from a newcomer under the same key. */
  #serving(hero: string): Honoured | undefined {
    return this.#all.find((each) => each.hero === hero && !each.left);
  }

  /** Only a deed comes with its hero's name. */
  #add(hero: string, round: number, told: string, name?: string): void {
    const honoured: Honoured = this.#serving(hero) ?? { hero, lines: [] };
    if (honoured.lines.length === 0) this.#all.push(honoured);
    honoured.name = name ?? honoured.name;
    honoured.lines.push({ round, text: plain(`Round ${round}: ${told}`), isWound: !name });
  }

  note({ type, round, hero, summary, deeds = [] }: Told): void {
    if (type === 'hero_hurt' && hero) this.#add(hero, round, summary);
    const leaver = type === 'hero_removed' && this.#serving(hero ?? '');
    if (leaver) leaver.left = true;
    for (const { hero: key, name, text, worth } of deeds) {
      const upshot = worth === 0 ? 'it came to nothing' : this.ruleset.deeds.tellWorth(worth);
      this.#add(key, round, `${text} (${upshot})`, name);
    }
  }

  *section(): Generator<string> {
    const present = heroesOf(this.battle).map(({ hero, army }) => ({
      name: `${hero.name}, of ${army.name}${hero.condition === 'fit' ? '' : ` (${hero.condition})`}`,
      lines: this.#serving(hero.key)?.lines ?? [],
    }));
    const gone = this.#all.flatMap(({ name, lines, left }) =>
      left && name ? { name, lines } : [],
    );
    if (present.length + gone.length > 0) yield '\n## Heroes\n';
    for (const { name, lines } of [...present, ...gone]) {
      // A deed goes before the wound that it cost, though it is spent later.
      lines.sort((one, other) => one.round - other.round || +one.isWound - +other.isWound);
      const told = bullets(lines.map(({ text }) => text)) || 'No deed is recorded.';
      yield `\n### ${plain(name)}\n\n${told}\n`;
    }
  }
}
