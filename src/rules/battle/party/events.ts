import type { DiceMode } from '../../dice/dice.js';
import { allOf } from '../../words.js';
import type { EventType } from '../event-types.js';
import { type Amendment, type CommonEvent, noted } from '../events.js';
import { armyOf, type BattleState } from '../state.js';
import type {
  Author,
  Condition,
  Deed,
  DeedCheck,
  DeedPurpose,
  DeedResult,
  DeedRules,
  Hero,
  SpentDeed,
} from './party.js';
import { heroOf, type Posting } from './roster.js';

export interface HeroEvent extends CommonEvent {
  readonly hero: string | null;
}

export interface HeroJoined extends HeroEvent {
  readonly name: string;
}

export interface HeroHurt extends HeroEvent {
  readonly condition: Condition;
  /** The id of the deed whose roll dealt it. */
  readonly deed: number;
}

export interface HeroChanged extends HeroJoined, Amendment {
  readonly condition: Condition;
  readonly note: string | null;
}

export interface NoteAdded extends HeroEvent {
  readonly text: string;
  readonly by: Author['role'];
}

export interface DeedEvent extends HeroEvent {
  /** Its id. */
  readonly deed: number;
  readonly text: string;
}

/** A deed as a proposal or a ruling leaves it. */
export interface DeedJudged extends DeedEvent, Pick<Deed, 'worth' | 'check'> {
  readonly for?: DeedPurpose;
  readonly granted: boolean;
}

export interface DeedRolled extends DeedEvent {
  /** Which of its hero's rolled deeds in this phase it is, from 1. */
  readonly attempt?: number;
  readonly dice: DiceMode;
  readonly roll: object;
  readonly result: DeedResult;
  readonly worth: number;
}

function nameOf(state: BattleState, { army, hero }: Author): string {
  if (hero !== null) return heroOf(state, hero).hero.name;
  return army === null ? 'The game master' : armyOf(state, army).name;
}

function heroEvent(type: EventType, { hero, army }: Posting, summary: string): HeroEvent {
  return { type, army: army.key, summary, hero: hero.key };
}

export function heroJoined({ hero, army }: Posting): HeroJoined {
  const summary = `${hero.name} joined ${army.name}.`;
  return { ...heroEvent('hero_joined', { hero, army }, summary), name: hero.name };
}

export function heroRemoved({ hero, army }: Posting, unsealed: string[]): HeroEvent & Amendment {
  const summary = `${hero.name} left ${army.name}.`;
  return { ...heroEvent('hero_removed', { hero, army }, summary), unsealed };
}

export function heroReady(posting: Posting, round: number): HeroEvent {
  return heroEvent('hero_ready', posting, `${posting.hero.name} is ready for round ${round}.`);
}

export function roundMovedOn(round: number): HeroEvent {
  const summary = `The game master moved round ${round} on.`;
  return { type: 'hero_ready', army: null, summary, hero: null };
}

const BECAME: Record<Condition, string> = {
  fit: 'is fit again',
  wounded: 'is wounded',
  down: 'is down',
};

export function heroHurt(posting: Posting, { id: deed }: Deed): HeroHurt {
  const { name, condition } = posting.hero;
  return { ...heroEvent('hero_hurt', posting, `${name} ${BECAME[condition]}.`), condition, deed };
}

export function heroChanged(
  before: Posting,
  { hero, army }: Posting,
  facts: Pick<HeroChanged, 'note' | 'unsealed'>,
): HeroChanged {
  const { name, condition } = hero;
  const sentences = [
    name !== before.hero.name && `${before.hero.name} is now called ${name}.`,
    army.key !== before.army.key && `${name} left ${before.army.name} for ${army.name}.`,
    condition !== before.hero.condition &&
      `${name} ${BECAME[condition]}, by the game master's word.`,
  ].filter(Boolean);
  const told = sentences.join(' ') || `The game master left ${name} unchanged.`;
  const event = heroEvent('hero_changed', { hero, army }, told + noted(facts.note));
  return { ...event, name, condition, ...facts };
}

export function noteAdded(state: BattleState, author: Author, text: string): NoteAdded {
  const { role: by, army, hero } = author;
  return { type: 'note_added', army, summary: `${nameOf(state, author)}: ${text}`, hero, text, by };
}

function deedEvent(type: EventType, { id, hero, army, text }: Deed, summary: string): DeedEvent {
  return { type, army, summary, hero, deed: id, text };
}

function judged(type: EventType, deed: Deed, summary: string): DeedJudged {
  const { status, worth, check } = deed;
  const granted = status === 'granted';
  return { ...deedEvent(type, deed, summary), granted, worth, check, for: deed.for };
}

function tellStake(rules: DeedRules, { worth, check, roll }: Deed): string {
  return `${rules.tellWorth(worth)}${check && !roll ? ' if it comes off' : ''}`;
}

export function deedProposed(rules: DeedRules, { name }: Hero, deed: Deed): DeedJudged {
  const what = `${deed.check ? 'a risky deed' : 'a deed'}${deed.for === 'morale' ? ' for morale' : ''}: "${deed.text}".`;
  const summary =
    deed.status === 'granted'
      ? `${name} attempted ${what} It is worth ${tellStake(rules, deed)}.`
      : `${name} proposed ${what}`;
  return judged('deed_proposed', deed, summary);
}

export function deedGranted(rules: DeedRules, { name }: Hero, deed: Deed): DeedJudged {
  const summary = `The game master granted the deed of ${name}, "${deed.text}", worth ${tellStake(rules, deed)}.`;
  return judged('deed_ruled', deed, summary);
}

export function deedRefused({ name }: Hero, deed: Deed): DeedJudged {
  const summary = `The game master refused the deed of ${name}, "${deed.text}".`;
  return { ...judged('deed_ruled', deed, summary), granted: false };
}

export function deedWithdrawn({ name }: Hero, deed: Deed): DeedEvent {
  return deedEvent('deed_withdrawn', deed, `The deed of ${name}, "${deed.text}", was withdrawn.`);
}

export function deedRolled(
  rules: DeedRules,
  hero: Hero,
  deed: Deed & { readonly check: DeedCheck; readonly roll: object },
  attempt: number,
): DeedRolled {
  const { check, roll, worth } = deed;
  const result = rules.resultOf(check, roll);
  const upshot = {
    success: `The deed came off: ${rules.tellWorth(worth)}.`,
    failure: 'The deed came to nothing.',
    botch: `The deed went badly wrong: ${rules.tellWorth(worth)}.`,
  }[result];
  const summary = `${hero.name} rolled ${rules.tellRoll(check, roll)} ${upshot}`;
  return {
    ...deedEvent('deed_rolled', deed, summary),
    attempt,
    dice: check.faces ? 'table' : 'server',
    roll,
    result,
    worth,
  };
}

/** Follows the telling of a roll that spent them. */
export function tellDeeds(
  rules: Pick<DeedRules, 'tellWorth'>,
  deeds: readonly SpentDeed[],
): string {
  const told = deeds
    .filter(({ worth }) => worth !== 0)
    .map(({ name, worth }) => `${name} (${rules.tellWorth(worth)})`);
  return told.length > 0 ? ` That counts the deeds of ${allOf(told)}.` : '';
}
