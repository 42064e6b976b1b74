import type { JSX } from 'preact';
import { type ArmyDraft, NameAndMen } from '../armies/common-fields.js';
import { HeroList } from '../party/setup-fields.js';
import { binder, type Bound } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { TextField } from '../ui/fields.js';
import { useRows } from '../ui/list-field.js';
import { Shield, tincture } from '../ui/shield.js';
import type { GameSetup } from './game-setup.js';

interface Props extends Bound<ArmyDraft[]> {
  readonly game: GameSetup;
}

export function ArmyList({ game, value: armies, onChange }: Props): JSX.Element {
  return (
    <>
      <div class="columns">
        {useRows({ value: armies, onChange }).map(({ key, item: army, remove }, index) => (
          <section
            key={key}
            class={`sheet stack ${tincture(index)}`}
            aria-label={`Army ${index + 1}`}
          >
            <h2 class="with-shield">
              <Shield index={index} />
              {army.value.name ?? `Army ${index + 1}`}
            </h2>
            <NameAndMen {...army} />
            <game.Fields {...army} />
            {game.maxArmies > 2 && (
              <TextField
                label="Side"
                placeholder="Fights alone"
                hint="Armies that name the same side are allies."
                {...binder(army)('side')}
              />
            )}
            <HeroList {...army} />
            {armies.length > 2 && (
              <Button class="link" onClick={remove}>
                Remove this army
              </Button>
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
