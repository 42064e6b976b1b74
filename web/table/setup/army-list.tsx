import type { JSX } from 'preact';
import type { ArmyDraft } from '../armies/common-fields.js';
import type { Bound } from '../ui/bind.js';
import { Shield, tincture } from '../ui/shield.js';
import type { GameSetup } from './game-setup.js';

interface Props<Army extends ArmyDraft> extends Bound<Army[]> {
  readonly game: GameSetup<Army>;
}

export function ArmyList<Army extends ArmyDraft>(props: Props<Army>): JSX.Element {
  const { game, value: armies, onChange } = props;
  return (
    <>
      <div class="columns">
        {armies.map((army, index) => (
          <section class={`sheet stack ${tincture(index)}`} aria-label={`Army ${index + 1}`}>
            <h2 class="with-shield">
              <Shield index={index} />
              {army.name ?? `Army ${index + 1}`}
            </h2>
            <game.Fields
              value={army}
              onChange={(changed) => {
                onChange(armies.with(index, changed));
              }}
            />
            {armies.length > 2 && (
              <button
                type="button"
                class="link"
                onClick={() => {
                  onChange(armies.toSpliced(index, 1));
                }}
              >
                Remove this army
              </button>
            )}
          </section>
        ))}
      </div>
      {armies.length < game.maxArmies && (
        <button
          type="button"
          onClick={() => {
            onChange([...armies, game.recruit]);
          }}
        >
          Add an army
        </button>
      )}
    </>
  );
}
