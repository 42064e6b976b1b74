import { dequal } from 'dequal';
import type { ArmyDraft } from '../armies/common-fields.js';
import type { Game } from '../games/game.js';
import { setupOf } from '../games/setups.js';
import { Shared, Stored } from '../service/stored.js';
import { range } from '../ui/lists.js';
import { departures, type GameSetup, type Setup } from './game-setup.js';

const SHELF_LENGTH = 4;

/** Drafts that made way for another start, newest first, by their game's name. */
export const shelves = new Stored<Partial<Record<string, readonly Setup[]>>>('shelved-drafts', {});

/** Counts the drafts that were swapped for another, whose fields start afresh. */
export const restarts = new Shared(0);

export const blankField = ({ recruit }: GameSetup): Setup => ({ armies: [recruit, recruit] });

/** Makes `start` the draft. The one that it replaces goes on the shelf, if any work went into it. */
export function startFrom(played: Game, start: Setup): void {
  const game = setupOf(played);
  const draft = game.draft.value;
  const stock = [...game.examples, blankField(game)].some(
    (example) => example.name === draft.name && dequal(example.armies, draft.armies),
  );
  const untouched = stock && departures(game, draft.houseRules ?? {}).length === 0;
  const shelf = [...(untouched ? [] : [draft]), ...(shelves.value[played.name] ?? [])];
  const others = shelf.filter((setup) => !dequal(setup, start)).slice(0, SHELF_LENGTH);
  shelves.set({ ...shelves.value, [played.name]: others });
  game.draft.set(start);
  restarts.set(restarts.value + 1);
}

type Given = Partial<ArmyDraft>;
type Member = Pick<Given, 'key' | 'name' | 'side'>;

/** Every ally names its side, so that the alliance outlasts the renaming or loss of any of them. */
export function sideOf({ key, side: given }: Member, armies: readonly Member[]): Member['side'] {
  const side = given ?? key;
  const alone = side === key && !armies.some((army) => army.key !== key && army.side === key);
  return alone || !side ? undefined : (armies.find((army) => army.key === side)?.name ?? side);
}

/** The form knows armies by name, where the API lets a key stand for a name or a side. */
function spelledOut(army: Given, armies: readonly Given[]): Given {
  const heroes = army.heroes?.map((hero) => ({ ...hero, name: hero.name ?? hero.key }));
  return { ...army, heroes, name: army.name ?? army.key, side: sideOf(army, armies) };
}

/** An API setup as a draft, with a recruit for whatever it lacks. It throws on what is no setup. */
export function readSetup(game: GameSetup, json: string): Setup {
  const { recruit, maxArmies } = game;
  const setup = JSON.parse(json) as Omit<Setup, 'armies'> & { armies: Given[] };
  const given = setup.armies.map((army) => spelledOut(army, setup.armies));
  if (given.length > maxArmies) throw new RangeError('Too many armies');
  const armies = range(Math.max(2, given.length)).map((index) => ({ ...recruit, ...given[index] }));
  // The form shows no such field: a link must not fix the dice, know the tokens or join a campaign.
  const unseen = { seed: undefined, creationKey: undefined, follows: undefined };
  // A sequel spells out every ruling, which would leave nothing for a change of preset to do.
  const chosen = setup.houseRules ?? {};
  const houseRules = { ...Object.fromEntries(departures(game, chosen)), preset: chosen.preset };
  return { ...setup, ...unseen, armies, houseRules } as Setup;
}
