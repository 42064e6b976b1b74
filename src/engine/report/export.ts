import type { LoggedEvent } from '../battle.js';
import type { BattleView } from '../view.js';
import type { Log } from './report.js';

export interface BattleExport {
  readonly formatVersion: number;
  readonly battle: BattleView;
  readonly events: readonly LoggedEvent[];
}

/** A reader of an earlier format would take this event's dice for false ones. */
function formatOf(event: LoggedEvent): number {
  if ('attempt' in event && event.attempt !== 1) return 3;
  return event.type === 'deed_rolled' || ('firstRoll' in event && event.firstRoll !== null) ? 2 : 1;
}

/** It names the earliest format that holds it, so that older programs read all that they can. */
export async function* exportOf(battle: BattleView, log: Log): AsyncGenerator<string> {
  yield `{"battle":${JSON.stringify(battle)},"events":[`;
  let [separator, formatVersion] = ['', battle.fairness.earlier?.length ? 3 : 1];
  for await (const events of log()) {
    yield separator + JSON.stringify(events).slice(1, -1);
    separator = ',';
    formatVersion = Math.max(formatVersion, ...events.map(formatOf));
  }
  yield `],"formatVersion":${formatVersion}}`;
}
