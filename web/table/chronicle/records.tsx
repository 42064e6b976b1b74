import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { setupOf } from '../games/setups.js';
import { BONUSES } from '../party/setup-fields.js';
import { battleName } from '../service/shapes.js';
import type { HouseRule } from '../setup/game-setup.js';
import { PRESET_NAMES } from '../setup/house-rules.js';
import { Button } from '../ui/button.js';
import { save } from '../ui/save.js';

function answerTo(rule: HouseRule, ruling: unknown): string | undefined {
  if (!('answers' in rule)) return `${String(ruling)}%`;
  return rule.answers.find(([answer]) => answer === ruling)?.[1];
}

function HouseRulesInUse(): JSX.Element {
  const { game, battle } = useTable();
  const rulings = new Map<string, unknown>(Object.entries(battle.houseRules));
  return (
    <details>
      <summary>Rules of this battle</summary>
      <ul class="stack tight hint">
        <li>
          <b>{PRESET_NAMES.find(([preset]) => preset === battle.houseRules.preset)?.[1]}</b>, with
          these rulings:
        </li>
        {setupOf(game).houseRules.map((rule) => (
          <li>
            {rule.question} <b>{answerTo(rule, rulings.get(rule.name))}.</b>
          </li>
        ))}
        <li>
          Deeds and bonuses: <b>{BONUSES.find(([name]) => name === battle.bonuses)?.[1]}.</b>
        </li>
      </ul>
    </details>
  );
}

export function Records(): JSX.Element {
  const { battle, api } = useTable();
  const { commitment, seed } = battle.fairness;
  const name = battleName(battle);

  const report = async (): Promise<void> => {
    save(`${name}.md`, 'text/markdown', await api.report());
  };
  const exported = async (): Promise<void> => {
    save(`${name}.json`, 'application/json', JSON.stringify(await api.export()));
  };

  return (
    <section class="sheet stack" aria-label="Records">
      <h2>Records</h2>
      <p class="hint">The report suits a campaign wiki. The export holds every event and die.</p>
      <div class="actions">
        <Button action={report}>Download report</Button>
        <Button action={exported}>Download export</Button>
      </div>
      <div>
        <HouseRulesInUse />
        <details>
          <summary>Are the dice fair?</summary>
          <p class="hint">
            The service’s dice follow from a seed that was fixed before the first order. Its
            fingerprint is <code>{commitment}</code>.{' '}
            {seed === null ? 'Once the battle is over' : 'Now that the seed is out'},{' '}
            <code>warcouncil verify</code> checks every die in the export against it.
          </p>
        </details>
      </div>
    </section>
  );
}
