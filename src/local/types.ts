import type { Client } from '../client/index.js';

/** Such as `localStorage`, or React Native's AsyncStorage. Each method may return a promise. */
export interface TextStore {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

export interface OpenedCampaign {
  /** Oldest first. */
  readonly battleIds: string[];
  /** What it was saved with. */
  readonly extra: unknown;
}

export interface LocalOptions {
  /** By default, battles live in this client's memory. */
  readonly store?: TextStore;
  /** The seat of a battle that is asked for with no token. */
  readonly token?: string;
}

export interface LocalClient extends Client {
  /** A battle's whole campaign as text, secrets included, with any JSON of the app's own. */
  saveCampaign(battleId: string, extra?: unknown): Promise<string>;
  /** Stores such text. Only with `replace` does it overwrite the same campaign at another point. */
  openCampaign(text: string, options?: { replace?: boolean }): Promise<OpenedCampaign>;
}
