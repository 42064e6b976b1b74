import type { Effort } from '../../battle/strategist.js';
import { grantedDeeds } from '../../battle/party/roster.js';
import type { Stream } from '../../dice/seeded.js';
import { itemAt, sum } from '../../lists.js';
import { enemiesOf, type OpenQuestArmy, type OpenQuestState } from '../army.js';
import { attackPhase } from '../attack.js';
import { edgeOver, outnumbering } from '../modifiers.js';
import { type Fighter, nerveOf, type Shares, sharesAfter } from './shares.js';
import { bestTargets, drawTarget, easiestTargets } from './simple.js';

/** For each army in the field, in each weighing of it. */
const WORK_PER_ENGAGEMENT = 0.5;
const WORK_PER_SPECIAL_FORCE = 0.01;

/** One army in the field, as the masters try out whom each might attack. */
class Piece implements Fighter {
  aim: Piece = this;
  modifier = 0;
  /** The share of its men that can be expected to fight on. */
  kept = 1;

  readonly nerve: number;
  readonly easiest: readonly OpenQuestArmy[];
  /** Its modifier against each army in the field, but for outnumbering. */
  readonly #edges: readonly number[];
  readonly #shares = new Map<number, Shares>();

  constructor(
    private readonly state: OpenQuestState,
    fighting: readonly OpenQuestArmy[],
    readonly army: OpenQuestArmy,
    readonly index: number,
  ) {
    const deeds = sum(grantedDeeds(state, army).map(({ worth }) => worth));
    this.nerve = nerveOf(state, army);
    this.easiest = easiestTargets(state, army);
    this.#edges = fighting.map((other) => edgeOver(army, other) + deeds);
  }

  /** Sets its modifier, which depends on the allies that share its aim. */
  form(field: readonly Piece[]): void {
    let assault = 0;
    for (const { aim, army } of field) {
      if (aim === this.aim && army.side === this.army.side) assault += army.strength;
    }
    this.modifier = itemAt(this.#edges, this.aim.index) + outnumbering(assault, this.aim.army);
    this.kept = 1;
  }

  /** One army's engagements are taken to be independent, though they share its roll. */
  strike(): void {
    const { aim } = this;
    const outnumbers = Number(this.modifier !== this.#edges[aim.index]);
    const key = (aim.modifier * this.#edges.length + aim.index) * 2 + outnumbers;
    let shares = this.#shares.get(key);
    if (!shares) this.#shares.set(key, (shares = sharesAfter(this, aim, this.state.houseRules)));
    // Mutual attacks are one engagement, which the other attack counts for this army.
    if (aim.aim !== this) this.kept *= shares.attacker;
    aim.kept *= shares.defender;
  }
}

/** All the masters of a round weigh the same engagements, so they share one field. */
let last: { state: OpenQuestState; field: readonly Piece[] } | undefined;

function fieldOf(state: OpenQuestState): readonly Piece[] {
  if (last?.state !== state) {
    const fighting = attackPhase.armies(state);
    last = { state, field: fighting.map((army, index) => new Piece(state, fighting, army, index)) };
  }
  return last.field;
}

/** The men that a side can expect to have fighting after the attacks, less all its enemies'. */
function leadAfter(field: readonly Piece[], side: string): number {
  for (const piece of field) piece.form(field);
  for (const piece of field) piece.strike();
  let lead = 0;
  for (const { army, kept } of field) lead += (army.side === side ? 1 : -1) * army.strength * kept;
  return lead;
}

/**
 * The targets that leave an army's side furthest ahead, if every other army attacks as `balanced`
 * does. It weighs the whole field, since the army's one check also meets all who attack it.
 */
export function masterTargets(
  state: OpenQuestState,
  army: OpenQuestArmy,
  choose: Stream,
  effort: Effort,
): OpenQuestArmy[] {
  const enemies = enemiesOf(state, army);
  if (enemies.length === 1) return enemies;

  const field = fieldOf(state);
  const fighting = field.map((piece) => piece.army);
  const pieceOf = (one: OpenQuestArmy): Piece => itemAt(field, fighting.indexOf(one));
  for (const piece of field) {
    if (piece.army !== army) piece.aim = pieceOf(drawTarget(piece.easiest, choose));
  }
  const work = WORK_PER_ENGAGEMENT + WORK_PER_SPECIAL_FORCE * army.specialForces.length;
  effort.spend(work * enemies.length * field.length);
  return bestTargets(enemies, (enemy) => {
    pieceOf(army).aim = pieceOf(enemy);
    // Rounding error follows the order of the list, and must settle no tie.
    return Math.round(leadAfter(field, army.side) * 1000);
  });
}
