import { noteBreaking } from '../battle/breaking-point.js';
import { casualtiesTaken, departure, type GameEvent } from '../battle/events.js';
import type { SpentDeed } from '../battle/party/party.js';
import { armyOf, diceModeOf } from '../battle/state.js';
import type { DiceMode } from '../dice/dice.js';
import { counted, cut, figure, signed } from '../words.js';
import type { MoraleSkill, OpenQuestArmy, OpenQuestState } from './army.js';
import { tellGrade } from './check.js';
import { type Attack, inflictedOn } from './engagements.js';
import { type CheckRolled, rollsOf, tellFirstCheck } from './hero-points.js';
import { tellTieBreak } from './opposed.js';

/** Leaves room in a summary for the roll that follows the modifiers. */
const MAX_WORKING_LENGTH = 1000;

type Blow = Pick<Attack, 'modifiers' | 'deeds' | 'engagement' | 'inflicted'>;

export interface AttackRolled extends GameEvent, CheckRolled, Blow {
  readonly type: 'attack_rolled';
  readonly dice: DiceMode;
  readonly target: string;
}

export interface MoraleRolled extends GameEvent, CheckRolled {
  readonly type: 'morale_rolled';
  readonly dice: DiceMode;
  readonly skill: MoraleSkill;
  readonly deeds: readonly SpentDeed[];
}

export type OpenQuestEvent = AttackRolled | MoraleRolled;

/** Who won an attack's engagement and why, and whether the loser is among those to check morale. */
export function tellEngagement(attack: Attack, shaken: readonly OpenQuestArmy[]): string {
  const { army, target, check, against, engagement } = attack;
  if (engagement === 'drawn') return 'The engagement had no winner.';

  const [winner, loser, better, worse] =
    engagement === 'won' ? [army, target, check, against] : [target, army, against, check];
  const why =
    tellTieBreak(better, worse) || ` with ${tellGrade(better)} against ${tellGrade(worse)}`;
  const next = shaken.some(({ key }) => key === loser.key)
    ? `, so ${loser.name} must check morale`
    : '';
  return `${winner.name} won the engagement${why}${next}.`;
}

/** Blows land together, so when they come to more men than there are, none can claim its own. */
function tellToll({ target, inflicted }: Attack, attacks: readonly Attack[]): string {
  if (inflicted === 0) return 'no casualties';
  const inAll = inflictedOn(target, attacks);
  const casualties = (men: number): string => counted(men, 'casualty', 'casualties');
  if (inAll <= target.strength) return casualties(inflicted);
  return `${inAll > inflicted ? 'a share of ' : ''}${casualties(target.strength)}`;
}

export function attackRolled(
  attack: Attack,
  attacks: readonly Attack[],
  verdict: string,
): AttackRolled {
  const { army, target, modifiers, deeds, check, engagement, inflicted } = attack;
  const share = Math.floor(MAX_WORKING_LENGTH / modifiers.length);
  const items = modifiers
    .filter(({ value }) => value !== 0)
    .map(({ reason, value }) => cut(`; ${signed(value)} ${reason}`, share));
  const working = items.length > 0 ? ` (tactics ${check.skill}${items.join('')})` : '';
  const told =
    `${army.name} attacked ${target.name} at ${figure(check.target)}%${working} and rolled ` +
    `${tellFirstCheck(attack)}${check.roll}: ${tellGrade(check)}, inflicting ${tellToll(attack, attacks)}.`;
  return {
    type: 'attack_rolled',
    army: army.key,
    summary: verdict ? `${told} ${verdict}` : told,
    dice: diceModeOf(army),
    ...rollsOf(attack),
    target: target.key,
    modifiers,
    deeds,
    engagement,
    inflicted,
  };
}

/** What one phase cost an army that was fighting when it opened. */
export function aftermath(before: OpenQuestArmy, state: OpenQuestState): GameEvent[] {
  const after = armyOf(state, before.key);
  const menLost = before.strength - after.strength;
  const losses = {
    dead: after.dead - before.dead,
    injured: after.injured - before.injured,
    lostInRout: after.lostInRout - before.lostInRout,
  };
  const how =
    losses.lostInRout > 0
      ? ' in the rout'
      : ` (${figure(losses.dead)} dead, ${figure(losses.injured)} injured)`;
  const taken = casualtiesTaken(after, menLost, how, losses);
  return [
    ...(menLost > 0 ? [noteBreaking(taken, before, after.strength, state.houseRules)] : []),
    ...departure(after),
  ];
}
