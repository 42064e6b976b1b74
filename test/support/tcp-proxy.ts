import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between the service and PostgreSQL, as the network does. Its `url` leads through it. */
export class TcpProxy {
  url;
  /** Whether anything has been sent into the silence. */
  swallowed = false;
  #sockets = new Set();
  #server;
  #down = false;

  async start(databaseUrl) {
    const url = new URL(databaseUrl);
    const target = { host: url.hostname, port: Number(url.port || 5432) };
    this.#server = createServer((near) => {
      if (this.#down) return near.resetAndDestroy();
      const far = connect(target);
      this.#join(near, far);
      this.#join(far, near);
    });
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = Object.assign(url, { host: `127.0.0.1:${this.#server.address().port}` }).href;
    return this;
  }

  #join(from, to) {
    this.#sockets.add(from);
    from.on('error', () => {}).pipe(to);
    from.on('close', () => {
      this.#sockets.delete(from);
      to.destroy();
    });
  }

  /** Breaks every connection, and each new one until `restore`. */
  cut() {
    this.#down = true;
    for (const socket of this.#sockets) socket.destroy();
  }

  restore() {
    this.#down = false;
  }

  /** The connections of this moment stay open and carry nothing more, as after a failover. */
  silence() {
    for (const socket of this.#sockets) {
      socket
        .unpipe()
        .on('data', () => (this.swallowed = true))
        .resume();
    }
  }

  async stop() {
    this.cut();
    await once(this.#server.close(), 'close');
  }
}
