import type { Battle, BattleEvent, Schemas } from 'warcouncil/client';
import { undoneByRewind } from '../../../src/rules/battle/story.js';
import type { Table } from '../battle/table-context.js';
import { isArmyRoll } from '../chronicle/story.js';
import { heroesOf } from '../party/heroes.js';
import type { Troop } from '../party/runs-on.js';
import type { Moment } from '../service/shapes.js';
import { allOf, capitalized } from '../ui/words.js';
import { sealOf } from './take-back.js';

export const nameOf = ({ round, phase }: Moment): string => `Round ${round}, ${capitalized(phase)}`;

/** Whether a person stepped in, other than by giving an order or doing a deed. */
export function isIntervention(event: BattleEvent): boolean {
  if (event.type === 'army_left') return event.concededBy !== null;
  if (event.type === 'battle_finished') return event.reason === 'ruling';
  return event.type === 'army_changed' || event.type === 'army_joined';
}

const spentIn = (events: readonly BattleEvent[]): Schemas['SpentDeed'][] =>
  events.flatMap((event) => ('deeds' in event ? (event.deeds ?? []) : []));

const isProposedIn = (events: readonly BattleEvent[], deed: number): boolean =>
  events.some(({ seq }) => seq === deed);

function tellLeaving(battle: Battle, key: string | null): string {
  const heroes = heroesOf(battle).flatMap(({ hero, army }) => (army.key === key ? hero.name : []));
  return heroes.length > 0
    ? `It goes, with its link. Its heroes (${allOf(heroes)}) return to the army that they came from, or else go with it.`
    : 'It goes, with its link.';
}

/** A deed that is undone whole is told once, without its rulings and its roll. */
function tellUndone(
  battle: Battle,
  event: BattleEvent,
  undone: readonly BattleEvent[],
): string | [] {
  const { summary } = event;
  if (event.type === 'army_joined') return `${summary} ${tellLeaving(battle, event.army)}`;
  if (event.type === 'deed_proposed' || event.type === 'hero_hurt' || isIntervention(event))
    return summary;
  return 'deed' in event && !isProposedIn(undone, event.deed) ? summary : [];
}

/** What a rewind to `target` would undo, in lines. */
export function undoingOf(table: Table, target: Moment): string[] {
  const { battle } = table;
  const undone = undoneByRewind(table.events, target);
  const revealed = undone.filter(
    (event) => isArmyRoll(event) || event.type === 'allocation_revealed',
  );
  const [first, ...later] = new Set(revealed.map(nameOf));
  const span = later.length > 0 ? `from ${first} to ${later.at(-1)}` : `of ${first}`;
  const sealed = battle.armies.filter((army) => sealOf(table, army)).map(({ name }) => name);
  return [
    ...(first ? [`Every order ${revealed.some(isArmyRoll) ? 'and roll ' : ''}${span}.`] : []),
    ...undone.flatMap((event) => tellUndone(battle, event, undone)),
    ...(sealed.length > 0 ? [`What ${allOf(sealed)} sealed for ${nameOf(battle)}.`] : []),
  ];
}

function troopBefore(troop: Troop, event: BattleEvent): Troop {
  if (event.type === 'army_left') return { ...troop, status: 'fighting' };
  if (event.type !== 'army_changed') return troop;
  return { ...troop, ...Object.fromEntries(event.changes.map(({ field, from }) => [field, from])) };
}

/** Who would be on the field after a rewind to `target`, and who would play them. */
export function troopsAt({ battle, events }: Table, target: Moment): Troop[] {
  const undone = undoneByRewind(events, target);
  return battle.armies.flatMap((army) => {
    const own = undone.filter((event) => event.army === army.key);
    return own.some(({ type }) => type === 'army_joined') ? [] : own.reduceRight(troopBefore, army);
  });
}

/** What a game master might fear to lose by a rewind to `target`, and would not. */
export function tellSpared({ battle, events }: Table, target: Moment): string {
  const undone = undoneByRewind(events, target);
  const spent = spentIn(undone).filter(({ id }) => !isProposedIn(undone, id));
  const stays = (key: string | null): boolean =>
    !undone.some(({ type, army }) => type === 'army_joined' && army === key);
  const doers = heroesOf(battle)
    .filter(({ hero, army }) => stays(army.key) && spent.some((deed) => deed.hero === hero.key))
    .map(({ hero }) => hero.name);
  const lasting = events.some(
    ({ type, army }) =>
      type === 'note_added' || (['hero_joined', 'hero_removed'].includes(type) && stays(army)),
  );
  return [
    doers.length > 0 && `What ${allOf(doers)} did is put back, to count again.`,
    lasting && 'Notes stay, as does any hero’s coming or going.',
  ]
    .filter(Boolean)
    .join(' ');
}
