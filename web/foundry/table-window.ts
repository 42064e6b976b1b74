import { HOST_PARAMETER, type ToHost, type ToTable } from '../table/embed/protocol.js';
import type { Vtt, VttWindow } from './vtt.js';

type NewTokens = Extract<ToHost, { tokens: unknown }>;

const SIZE = { width: 900, height: 760 };

/** The war table in a window of Foundry's, and this side of the talk with it. */
export class TableWindow {
  readonly #vtt: Vtt;
  readonly #origin: string;
  #open?: { frame: HTMLIFrameElement; window: VttWindow; ready: boolean };
  #showing?: ToTable;

  constructor(vtt: Vtt, onTokens: (news: NewTokens) => void) {
    this.#vtt = vtt;
    this.#origin = new URL(vtt.service).origin;
    addEventListener('message', ({ source, origin, data }: MessageEvent<ToHost>) => {
      if (source !== this.#open?.frame.contentWindow || origin !== this.#origin) return;
      if (data.type === 'warcouncil:ready') {
        this.#open.ready = true;
        this.#send();
        return;
      }
      // The table has gone on to the battle by itself, and is now to be kept at it.
      if (data.type === 'warcouncil:begun') this.#showing = undefined;
      onTokens(data);
    });
  }

  show(message: ToTable): void {
    this.#showing = message;
    if (this.#open) this.#open.window.raise();
    else this.#openWindow();
    this.#send();
  }

  /** Moves an open table to this user's seat if that or the battle has changed, unless it shows a setup. */
  keepSeated(battle: string, tokens: readonly string[]): void {
    const showing = this.#showing;
    if (showing?.type === 'warcouncil:setup' || tokens.length === 0) return;
    this.#showing = { type: 'warcouncil:open', battle, tokens };
    if (battle !== showing?.battle || tokens[0] !== showing.tokens[0]) this.#send();
  }

  #send(): void {
    if (!this.#open?.ready) return;
    this.#open.frame.contentWindow?.postMessage(this.#showing, this.#origin);
  }

  #openWindow(): void {
    const frame = document.createElement('iframe');
    frame.title = 'War table';
    frame.src = `${this.#vtt.service}?${HOST_PARAMETER}=${encodeURIComponent(location.origin)}`;
    frame.style.cssText = 'flex: 1; width: 100%; height: 100%; border: 0';
    const onClose = (): void => {
      this.#open = undefined;
    };
    const window = this.#vtt.openWindow({ title: frame.title, content: frame, ...SIZE, onClose });
    this.#open = { frame, window, ready: false };
  }
}
