import { dequal } from 'dequal';
import type { Dice } from '../../dice/dice.js';
import { SeededDice } from '../../dice/seeded.js';
import { rollFaces } from '../../dice/table.js';
import { Refusal, refuseField } from '../../refusal.js';
import type { Amendment, CommonEvent } from '../events.js';
import { battleIsOver, hasLeft } from '../orders.js';
import { logged, nextSeqOf, type Play } from '../play.js';
import { deedLabel } from '../round.js';
import type { Ruleset } from '../ruleset.js';
import { amend, checkFaces, complete } from '../seals.js';
import { type BattleState, isFighting } from '../state.js';
import { deedGranted, deedProposed, deedRefused, deedRolled, deedWithdrawn } from './events.js';
import {
  type Author,
  type Deed,
  type DeedCheck,
  type DeedPurpose,
  type Hero,
  isAble,
  worthAfter,
} from './party.js';
import { heroOf, type Posting, postingFor, withDeeds } from './roster.js';
import { afterRisk } from './heroes.js';

export interface Proposal {
  readonly hero?: string;
  readonly text: string;
  readonly check?: DeedCheck;
  readonly for?: DeedPurpose;
}

export interface DeedRuling {
  readonly granted: boolean;
  readonly worth?: number;
  readonly check?: DeedCheck;
}

const FACES = 'check.faces';

/** Else a bad roll could be thrown away. A morale check may never come, so its deed binds for a round. */
function checkUnrolled(state: BattleState, author: Author, hero: string): void {
  const deed = state.deeds.find((each) => each.hero === hero);
  if (!(deed?.roll ?? deed?.check?.faces) || author.role === 'gm') return;
  if (deed.for === 'morale' && deed.round < state.round) return;
  const until = deed.for === 'morale' ? 'the next round' : 'it is spent';
  const detail = `"${deed.text}" has been rolled, and stands until ${until}. Only the game master can replace or withdraw it.`;
  throw new Refusal('deed_closed', detail);
}

function checkAble(hero: Hero): void {
  if (!isAble(hero)) throw new Refusal('illegal_order', `${hero.name} is down, and does no deeds.`);
}

/** The deed with no check that an army has, of a hero other than this. Perilous stakes allow it one. */
export function rivalSafeDeed(state: BattleState, { hero, army }: Posting): Deed | undefined {
  if (state.stakes !== 'perilous') return undefined;
  return state.deeds.find(
    (deed) => deed.army === army.key && deed.hero !== hero.key && !deed.check,
  );
}

function deedInPlay(play: Play, id: number): Deed {
  const deed = play.state.deeds.find((candidate) => candidate.id === id);
  if (id >= nextSeqOf(play)) throw new Refusal('not_found', `This battle has no deed ${id}.`);
  if (!deed) {
    const detail = `No deed ${id} stands. It may have been replaced, withdrawn, refused or spent.`;
    throw new Refusal('deed_closed', detail);
  }
  if (play.state.outcome) throw battleIsOver();
  return deed;
}

function checkOf(given: DeedCheck | undefined): DeedCheck | null {
  return given ? complete({ faces: null }, given) : null;
}

/** Changes the standing deeds. An order whose real dice no longer fit its roll is given back. */
function changed(ruleset: Ruleset, play: Play, state: BattleState, told: CommonEvent): Play {
  const { play: amended, unsealed } = amend(ruleset, play, state);
  const amendment: Amendment = { ...told, unsealed };
  return logged(amended, amendment);
}

/** Lets a deed stand, and rolls its check if it is granted and has yet to be rolled. */
function stand(ruleset: Ruleset, play: Play, deed: Deed, told: CommonEvent): Play {
  const { state, seed } = play;
  const { deeds: rules } = ruleset;
  const { check } = deed;
  if (!check || deed.roll) return changed(ruleset, play, withDeeds(state, deed), told);

  const posting = heroOf(state, deed.hero);
  const roller = (dice: Dice): object => rules.roll(check, dice, state.houseRules);
  const due = deed.status === 'granted';
  // Faces that were taken with the proposal bind, whoever rolls for the army by now.
  const isBound = check.faces && state.deeds.some((standing) => standing.check === check);
  if (!isBound && (due || check.faces)) checkFaces(posting.army, check.faces, FACES, roller);
  if (!due) return changed(ruleset, play, withDeeds(state, deed), told);

  const earlier = state.progress?.rolled ?? [];
  const attempt = 1 + earlier.filter((hero) => hero === deed.hero).length;
  const roll = check.faces
    ? rollFaces(check.faces, FACES, roller)
    : roller(new SeededDice(seed, deedLabel(state, deed.army, deed.hero, attempt)));
  const worth = worthAfter(rules, { ...deed, roll }, deed.worth);
  const rolled = { ...deed, check, roll, worth, round: state.round };
  const progress = { ...state.progress, rolled: [...earlier, deed.hero] };
  const granted = changed(ruleset, play, withDeeds({ ...state, progress }, rolled), told);
  const event = deedRolled(rules, posting.hero, rolled, attempt);
  return afterRisk(logged(granted, event), rolled, event.result);
}

function strike(ruleset: Ruleset, play: Play, deed: Deed, told: CommonEvent): Play {
  const deeds = play.state.deeds.filter((other) => other !== deed);
  return changed(ruleset, play, { ...play.state, deeds }, told);
}

export function proposeDeed(
  ruleset: Ruleset,
  play: Play,
  author: Author,
  proposal: Proposal,
): Play {
  const { state } = play;
  const { hero, army } = postingFor(state, author, proposal.hero);
  if (state.outcome) throw battleIsOver();
  if (!isFighting(army)) throw hasLeft(army);
  checkAble(hero);
  checkUnrolled(state, author, hero.key);
  const rival = !proposal.check && author.role !== 'gm' && rivalSafeDeed(state, { hero, army });
  if (rival) {
    const detail = `${heroOf(state, rival.hero).hero.name} holds the one safe deed of ${army.name}. Take a risk, or pass.`;
    throw new Refusal('illegal_order', detail);
  }

  const deed: Deed = {
    id: nextSeqOf(play),
    hero: hero.key,
    army: army.key,
    text: proposal.text,
    status: state.bonuses === 'trusted' ? 'granted' : 'proposed',
    for: proposal.for ?? 'battle',
    round: state.round,
    worth: ruleset.deeds.worth,
    check: checkOf(proposal.check),
    roll: null,
  };
  return stand(ruleset, play, deed, deedProposed(ruleset.deeds, hero, deed));
}

export function ruleOnDeed(ruleset: Ruleset, play: Play, id: number, ruling: DeedRuling): Play {
  const deed = deedInPlay(play, id);
  const { hero } = heroOf(play.state, deed.hero);
  if (!ruling.granted) return strike(ruleset, play, deed, deedRefused(hero, deed));

  const check = checkOf(ruling.check) ?? deed.check;
  if (deed.status === 'proposed' || (check && !deed.roll)) checkAble(hero);
  if (deed.roll && !dequal(check, deed.check)) {
    const message = 'has been rolled: leave it out, or propose the deed afresh';
    throw refuseField('illegal_order', 'check', message);
  }
  const worth =
    ruling.worth === undefined ? deed.worth : worthAfter(ruleset.deeds, deed, ruling.worth);
  const granted: Deed = { ...deed, status: 'granted', worth, check };
  if (dequal(granted, deed)) return play;
  return stand(ruleset, play, granted, deedGranted(ruleset.deeds, hero, granted));
}

export function withdrawDeed(ruleset: Ruleset, play: Play, author: Author, id: number): Play {
  const deed = deedInPlay(play, id);
  const posting = postingFor(play.state, author, deed.hero);
  checkUnrolled(play.state, author, deed.hero);
  return strike(ruleset, play, deed, deedWithdrawn(posting.hero, deed));
}
