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
import { type Author, type Deed, type DeedCheck, worthAfter } from './party.js';
import { heroOf, type Posting, withDeeds } from './roster.js';

export interface Proposal {
  readonly hero?: string;
  readonly text: string;
  readonly check?: DeedCheck;
}

export interface DeedRuling {
  readonly granted: boolean;
  readonly worth?: number;
  readonly check?: DeedCheck;
}

const FACES = 'check.faces';

/** The game master speaks for any hero, an army for its own, and a hero for itself. */
function checkAuthor(author: Author, { hero, army }: Posting): void {
  if ((author.army ?? army.key) === army.key && (author.hero ?? hero.key) === hero.key) return;
  const detail = `This token does not speak for ${hero.name}. Use the hero's, the army's or the game master's.`;
  throw new Refusal('forbidden', detail);
}

/** Else a bad roll could be thrown away. */
function checkUnrolled(author: Author, deed: Deed | undefined): void {
  if (!(deed?.roll ?? deed?.check?.faces) || author.role === 'gm') return;
  const detail = `"${deed.text}" has been rolled, and stands until it is spent. Only the game master can replace or withdraw it.`;
  throw new Refusal('deed_closed', detail);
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
  if (due || check.faces) checkFaces(posting.army, check.faces, FACES, roller);
  if (!due) return changed(ruleset, play, withDeeds(state, deed), told);

  const earlier = state.progress?.rolled ?? [];
  const attempt = 1 + earlier.filter((hero) => hero === deed.hero).length;
  const roll = check.faces
    ? rollFaces(check.faces, FACES, roller)
    : roller(new SeededDice(seed, deedLabel(state, deed.army, deed.hero, attempt)));
  const worth = worthAfter(rules, { ...deed, roll }, deed.worth);
  const rolled = { ...deed, check, roll, worth };
  const progress = { ...state.progress, rolled: [...earlier, deed.hero] };
  const granted = changed(ruleset, play, withDeeds({ ...state, progress }, rolled), told);
  return logged(granted, deedRolled(rules, posting, rolled, attempt));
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
  const key = proposal.hero ?? author.hero;
  if (key === null) throw refuseField('invalid_input', 'hero', 'is required: say whose deed it is');
  const { hero, army } = heroOf(state, key);
  checkAuthor(author, { hero, army });
  if (state.outcome) throw battleIsOver();
  if (!isFighting(army)) throw hasLeft(army);
  checkUnrolled(
    author,
    state.deeds.find((deed) => deed.hero === key),
  );

  const deed: Deed = {
    id: nextSeqOf(play),
    hero: key,
    army: army.key,
    text: proposal.text,
    status: state.bonuses === 'trusted' ? 'granted' : 'proposed',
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
  const posting = heroOf(play.state, deed.hero);
  checkAuthor(author, posting);
  checkUnrolled(author, deed);
  return strike(ruleset, play, deed, deedWithdrawn(posting.hero, deed));
}
