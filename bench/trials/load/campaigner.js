import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { send } from '../../support/http.js';
import { bodyOf, times } from '../helpers.js';
import { createBattle, Table } from './table.js';

const CAMPAIGNERS = 4;
const LENGTH = 6;

const army = (key) => ({ key, strength: 1000, commander: { tactics: 60, influence: 60 } });

/** The veterans fight in every battle, and each enemy in one. */
const setupOf = (index) => ({ armies: [army('veterans'), army(`enemy${index}`)] });

/** Begins sequels and replaces a token by turns, and repeats each until it is acknowledged. */
class Campaigner {
  campaigns = [];
  /** The request to send again, with the same idempotency key. */
  unanswered = null;

  get isPlaying() {
    return this.unanswered !== null;
  }

  async move(url) {
    const campaign = this.campaigns.at(-1);
    if (!campaign || campaign.paths.length === LENGTH) {
      const reply = await createBattle(url, { ruleset: 'openquest', ...setupOf(0) });
      const { path, tokens } = new Table(bodyOf(reply));
      this.campaigns.push({ paths: [path], tokens, replaced: [] });
      return reply;
    }
    const { paths, tokens, replaced } = campaign;
    this.unanswered ??=
      replaced.length < paths.length
        ? { suffix: '/tokens', body: { role: 'army', army: 'veterans' } }
        : { suffix: '/sequel', body: setupOf(paths.length), key: randomUUID() };
    const { suffix, ...request } = this.unanswered;
    const reply = await send('POST', url + paths.at(-1) + suffix, { ...request, token: tokens.gm });
    const body = bodyOf(reply);
    this.unanswered = null;
    if (suffix === '/tokens') {
      replaced.push(tokens.veterans);
      tokens.veterans = body.token;
    } else {
      paths.push(`/v1/battles/${body.battle.id}`);
      for (const issued of body.tokens.armies) tokens[issued.army] = issued.token;
    }
    return reply;
  }
}

export const newCampaigners = () => times(CAMPAIGNERS, () => new Campaigner());

function rolesDue(seat, length) {
  const isIn = (index) => seat === 'veterans' || seat === `enemy${index}`;
  return times(length, (index) => (seat === 'gm' ? 'gm' : isIn(index) ? 'army' : 'spectator'));
}

/** Each sequel is there once, and each token has its own seat in this campaign and none in `other`. */
export async function auditCampaign(url, { paths, tokens, replaced }, other) {
  const seatAt = (path, token) => send('GET', `${url}${path}/seat`, { token });
  const { battles } = bodyOf(await send('GET', `${url}${paths[0]}/campaign`, { token: tokens.gm }));
  assert.deepEqual(
    battles.map(({ id }) => `/v1/battles/${id}`),
    paths,
    'The campaign does not hold just the sequels that were acknowledged',
  );
  assert.equal(Object.keys(tokens).length, 3 + paths.length, 'A new army got no token');
  for (const [seat, token] of Object.entries(tokens)) {
    const roles = [];
    for (const path of paths) roles.push(bodyOf(await seatAt(path, token)).role);
    assert.deepEqual(roles, rolesDue(seat, paths.length), `${seat} has another's seat`);
    assert.equal((await seatAt(other.paths.at(-1), token)).status, 401, `${seat} got into another`);
  }
  for (const token of replaced) {
    for (const path of paths) {
      assert.equal((await seatAt(path, token)).status, 401, 'A replaced token still works');
    }
  }
}
