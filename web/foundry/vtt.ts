import type { FoundryTerm } from 'warcouncil/client';
import type { Keyring } from '../table/service/kept-battles.js';

export interface Person {
  readonly id: string;
  readonly isGM: boolean;
}

export interface Character {
  readonly id: string;
  readonly name: string;
  readonly system: unknown;
  readonly flags: unknown;
}

export interface Settings {
  /** The id of the world's battle. Everyone reads it, and only game masters write it. */
  battle: string;
  /** The `seq` of its last event in chat, and of the last ending that was dealt with. Likewise. */
  progress: { battle?: string; posted?: number; settled?: number };
  /** By user. It is kept in this browser alone. */
  keyrings: Partial<Record<string, { battle: string; tokens: Keyring }>>;
}

/** It reaches one user alone. But anyone can send one, and Foundry does not say who did. */
export type Letter = { askingFor: string } | { tokens: readonly string[] };

export interface ChatLine {
  readonly id: string;
  readonly html: string;
  readonly terms: readonly FoundryTerm[];
}

interface JournalPage {
  readonly id: string;
  readonly name: string;
  readonly html: string;
}

export interface WindowPlan {
  readonly title: string;
  readonly content: HTMLElement;
  readonly width: number;
  readonly height?: number;
  readonly onClose?: () => void;
}

export interface VttWindow {
  raise(): void;
  close(): void;
}

/** All that the module asks of Foundry. */
export interface Vtt {
  /** The service's address, with a slash at the end. */
  readonly service: string;
  /** The id of the world's game system. */
  readonly system: string;
  readonly me: Person;
  /** True for just one of the game masters who are online. */
  isActiveGM(): boolean;
  othersOnline(): Person[];
  /** A role can be denied the sending of letters, though not their receiving. */
  maySend(): boolean;
  send(to: Person, letter: Letter): Promise<void>;

  actors(): Character[];
  owns(person: Person, actor: string): boolean;
  /** `changes` are by dotted path. */
  updateActor(actor: string, changes: Record<string, unknown>): Promise<void>;

  read<Name extends keyof Settings>(name: Name): Settings[Name];
  write<Name extends keyof Settings>(name: Name, value: Settings[Name]): Promise<void>;

  /** Does nothing if a message has that id already. */
  post(line: ChatLine): Promise<void>;
  /** Does nothing if an entry has that id already. */
  saveToJournal(page: JournalPage): Promise<void>;
  notify(level: 'info' | 'error', text: string): void;
  openWindow(plan: WindowPlan): VttWindow;
}
