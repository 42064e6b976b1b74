import type { LoggedEvent } from '../../engine/battle.js';
import type { Lease, Progress, Webhook } from '../../storage/webhook-store.js';
import type { BattleView } from '../../engine/view.js';
import type { Answer, Delivery } from './sender.js';

/** What a webhook has yet to be told, or the start of it. */
export interface Backlog {
  /** As it is now, which may be after the last of the events. */
  readonly battle: BattleView;
  readonly events: readonly LoggedEvent[];
}

/** A delivery, if there is anything to say, and how far the webhook has been told once it is sent. */
export interface Dispatch {
  readonly delivery: Delivery | null;
  readonly progress: Progress;
  /** In its place, if the delivery is passed over. */
  readonly ifRefused?: Progress;
}

/** How one kind of receiver is written to, and what its answers mean. */
export interface Format {
  /** The statuses after which it must not be called again. */
  readonly gone: readonly number[];
  /** It may tell only the first few of the events. */
  dispatch(webhook: Lease, backlog: Backlog): Dispatch;
  /** A delivery that tells no event, by which to see that the webhook works. */
  greeting(webhook: Webhook, battle: BattleView): Delivery;
  /** The seconds that it asks for before the next delivery, in any way but `Retry-After`. */
  pause?(answer: Answer): number;
  /** Why no retry could get this delivery through, if none could. */
  refusal?(answer: Answer): string | null;
}
