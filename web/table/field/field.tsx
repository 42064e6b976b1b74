import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { Banner } from './banner.js';
import { ExaltedLedger } from './exalted-ledger.js';
import './field.css';
import { OpenQuestLedger } from './openquest-ledger.js';

export function Field(): JSX.Element {
  const { battle } = useTable();
  return (
    <div class="battlefield">
      {battle.ruleset === 'exalted'
        ? battle.armies.map((army) => (
            <Banner key={army.key} army={army}>
              <ExaltedLedger army={army} houseRules={battle.houseRules} />
            </Banner>
          ))
        : battle.armies.map((army) => (
            <Banner key={army.key} army={army}>
              <OpenQuestLedger army={army} />
            </Banner>
          ))}
    </div>
  );
}
