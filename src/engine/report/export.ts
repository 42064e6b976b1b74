import type { LoggedEvent } from '../battle.js';
import type { BattleView } from '../view.js';
import type { Log } from './report.js';

export interface BattleExport {
  readonly formatVersion: number;
  readonly battle: BattleView;
  readonly events: readonly LoggedEvent[];
}

/** Dice that a reader of format 1 would take for false ones. */
function needsFormat2(event: LoggedEvent): boolean {
  return event.type === 'deed_rolled' || ('firstRoll' in event && event.firstRoll !== null);
}

/** It names the earliest format that holds it, so that older programs read all that they can. */
export async function* exportOf(battle: BattleView, log: Log): AsyncGenerator<string> {
  yield `{"battle":${JSON.stringify(battle)},"events":[`;
  let [separator, formatVersion] = ['', 1];
  for await (const events of log()) {
    yield separator + JSON.stringify(events).slice(1, -1);
    separator = ',';
    if (events.some(needsFormat2)) formatVersion = 2;
  }
  yield `],"formatVersion":${formatVersion}}`;
}
