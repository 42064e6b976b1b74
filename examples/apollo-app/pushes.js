// The app's server: it turns a battle's webhook into a push for whoever's turn it has become.
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { ADD_WEBHOOK } from './documents.js';

export class Pushes {
  /** By battle. A real server keeps these in its database. */
  #watched = new Map();

  /** `send(device, { battleId, turn, body })` calls the platform's push service. */
  constructor(send) {
    this.send = send;
  }

  /** `token` is the game master's, `url` leads to `receive`, and `devices` are by army. */
  async watch(apollo, { id, token }, url, devices) {
    const input = { url: `${url}/${id}`, after: 0 };
    const { data } = await apollo.mutate({
      mutation: ADD_WEBHOOK,
      variables: { id, token, input, idempotencyKey: 'pushes' },
    });
    this.#watched.set(id, { secret: data.addWebhook.secret, devices, told: new Map() });
  }

  /** Any answer but a success has the delivery repeated, so a failed push is tried again. */
  async receive(request, response) {
    try {
      const watched = this.#watched.get(request.url.split('/').pop());
      // The signature is of the body as it came, so no JSON middleware may read it first.
      const { data } = new Webhook(watched.secret).verify(await text(request), request.headers);
      await this.#tell(watched, data.battle);
      response.writeHead(204).end();
    } catch {
      response.writeHead(400).end();
    }
  }

  /** It goes by the battle and not its events, so a late or repeated delivery wakes nobody. */
  async #tell({ devices, told }, { id, round, phase, awaiting, summary }) {
    const turn = `${round}/${phase}`;
    for (const [army, device] of Object.entries(devices)) {
      if (!awaiting.some((awaited) => awaited.army === army)) {
        told.delete(army);
      } else if (told.get(army) !== turn) {
        await this.send(device, { battleId: id, turn, body: summary });
        told.set(army, turn);
      }
    }
  }
}
