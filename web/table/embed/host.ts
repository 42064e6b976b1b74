import { connect } from '../service/client.js';
import { explain } from '../service/failure.js';
import { heldTokens, holdTokens, type Keyring } from '../service/kept-battles.js';
import { GM } from '../service/seats.js';
import { links } from '../shell/route.js';
import { tell } from '../ui/notices.js';
import { HOST_PARAMETER, seatsOf, type ToHost, type ToTable } from './protocol.js';

const named = new URLSearchParams(location.search).get(HOST_PARAMETER) ?? '';

/** The origin of the page that frames this one, if it wants to talk. */
const host = parent !== window && URL.canParse(named) ? new URL(named).origin : null;

/** Whether the host has asked for a setup or handed over a game master's seat. */
let hostReferees = false;

/**
 * The battles that the host set up or referees, each with its tokens as they last were. Of any
 * other it learns nothing, whatever this browser holds.
 */
const entrusted = new Map<string, Keyring>();

function post(message: ToHost): void {
  if (host !== null) parent.postMessage(message, host);
}

function entrust(battle: string): Keyring {
  const held = heldTokens.value[battle] ?? {};
  hostReferees = true;
  entrusted.set(battle, held);
  return held;
}

function reportNewTokens(): void {
  for (const [battle, before] of entrusted) {
    const fresh = Object.entries(entrust(battle)).filter(([seat, token]) => token !== before[seat]);
    const tokens = Object.fromEntries(fresh);
    if (fresh.length > 0) post({ type: 'warcouncil:seats', battle, tokens });
  }
}

async function open(battle: string, tokens: readonly string[]): Promise<void> {
  const seats = await seatsOf(connect(), battle, tokens);
  const [first] = Object.keys(seats);
  if (!first) throw new Error('Your link was replaced. Ask the game master for a new one.');
  holdTokens(battle, seats);
  location.replace(links.battle(battle, first));
  if (seats[GM]) entrust(battle);
}

async function obey(message: ToTable | null | undefined): Promise<void> {
  if (message?.type === 'warcouncil:open') await open(message.battle, message.tokens);
  if (message?.type === 'warcouncil:setup') {
    hostReferees = true;
    location.replace(links.setup(message.ruleset, message.setup));
  }
}

/** Tells a refereeing host of a battle that has just been set up in this frame. */
export function announceBattle(battle: string): void {
  if (hostReferees) post({ type: 'warcouncil:begun', battle, tokens: entrust(battle) });
}

export function greetHost(): void {
  addEventListener('message', ({ source, origin, data }: MessageEvent<ToTable>) => {
    if (source !== parent || origin !== host) return;
    obey(data).catch((error: unknown) => {
      tell(explain(error));
    });
  });
  heldTokens.addEventListener('change', reportNewTokens);
  post({ type: 'warcouncil:ready' });
}
