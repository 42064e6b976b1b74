/** Provided by whatever the service cannot serve battles without. */
export abstract class Readiness {
  /** Rejects with `unavailable` while it is down. */
  abstract check(): Promise<void>;
}
