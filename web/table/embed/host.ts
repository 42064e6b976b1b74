import { findCampaign } from '../campaign/campaign.js';
import { connect } from '../service/client.js';
import { explain, failedWith } from '../service/failure.js';
import {
  campaignOf,
  heldTokens,
  holdTokens,
  type Keyring,
  keyringAt,
  noteLinkSaved,
} from '../service/kept-battles.js';
import { GM } from '../service/seats.js';
import { links } from '../shell/route.js';
import { tell } from '../ui/notices.js';
import { HOST_PARAMETER, seatsOf, type ToHost, type ToTable } from './protocol.js';

const named = new URLSearchParams(location.search).get(HOST_PARAMETER) ?? '';

export const framed = parent !== window;

/** The origin of the page that frames this one, if it wants to talk. */
export const host = framed && URL.canParse(named) ? new URL(named).origin : null;

/** Whether the host has asked for a setup or handed over a game master's seat. */
let hostReferees = false;

/**
 * The campaigns that the host set up or referees, each with the host's battle and its tokens as they
 * last were. Of any other it learns nothing, whatever this browser holds.
 */
const shared = new Map<string, { battle: string; held: Keyring }>();

function post(message: ToHost): void {
  if (host !== null) parent.postMessage(message, host);
}

function share(battle: string): Keyring {
  const held = keyringAt(battle);
  hostReferees = true;
  shared.set(campaignOf(battle), { battle, held });
  noteLinkSaved(battle, true);
  return held;
}

function reportNewTokens(): void {
  for (const { battle, held: before } of shared.values()) {
    const fresh = Object.entries(share(battle)).filter(([seat, token]) => token !== before[seat]);
    const tokens = Object.fromEntries(fresh);
    if (fresh.length > 0) post({ type: 'warcouncil:seats', battle, tokens });
  }
}

async function open(battle: string, tokens: readonly string[]): Promise<void> {
  const seats = await seatsOf(connect(), battle, tokens);
  const [first] = Object.keys(seats);
  if (!first) throw new Error('Your link was replaced. Ask the game master for a new one.');
  const campaign = await findCampaign(connect(), battle, seats[first]);
  holdTokens(campaign.id, seats);
  location.replace(links.battle(battle, first));
  if (seats[GM]) share(battle);
}

async function handle(message: ToTable | null | undefined): Promise<void> {
  if (message?.type === 'warcouncil:open') await open(message.battle, message.tokens);
  if (message?.type === 'warcouncil:setup') {
    hostReferees = true;
    location.replace(links.setup(message.ruleset, message.setup));
  }
}

/** Tells a refereeing host of a battle that has just been set up in this frame. */
export function announceBattle(battle: string): void {
  const concernsHost =
    campaignOf(battle) === battle ? hostReferees : shared.has(campaignOf(battle));
  if (concernsHost) post({ type: 'warcouncil:begun', battle, tokens: share(battle) });
}

export function listenToHost(): void {
  addEventListener('message', ({ source, origin, data }: MessageEvent<ToTable>) => {
    if (source !== parent || origin !== host) return;
    handle(data).catch((error: unknown) => {
      tell(failedWith(error, 'not_found') ? 'That battle has been deleted.' : explain(error));
    });
  });
  // A sequel's tokens are first held and then announced, and must not be told as its forerunner's.
  heldTokens.addEventListener('change', () => {
    queueMicrotask(reportNewTokens);
  });
  post({ type: 'warcouncil:ready' });
}
