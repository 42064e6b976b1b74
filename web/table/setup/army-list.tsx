import type { JSX } from 'preact';
import { type ArmyDraft, MEN } from '../armies/common-fields.js';
import { HeroList } from '../party/setup-fields.js';
import { binder, type Bound } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { NumberField, TextField } from '../ui/fields.js';
import { Shield, tincture } from '../ui/shield.js';
import type { GameSetup } from './game-setup.js';

interface Props extends Bound<ArmyDraft[]> {
  readonly game: GameSetup;
}

function ArmyFields({ game, ...army }: Bound<ArmyDraft> & { game: GameSetup }): JSX.Element {
  const bind = binder(army);
  return (
    <>
      <div class="row name-and-strength">
        <TextField label="Army" required {...bind('name')} />
        <NumberField label="Men" required {...MEN} {...bind('strength')} />
      </div>
      <game.Fields {...army} />
      <HeroList {...army} />
    </>
  );
}

export function ArmyList({ game, value: armies, onChange }: Props): JSX.Element {
  return (
    <>
      <div class="columns">
        {armies.map((army, index) => (
          <section class={`sheet stack ${tincture(index)}`} aria-label={`Army ${index + 1}`}>
            <h2 class="with-shield">
              <Shield index={index} />
              {army.name ?? `Army ${index + 1}`}
            </h2>
            <ArmyFields
              game={game}
              value={army}
              onChange={(changed) => {
                onChange(armies.with(index, changed));
              }}
            />
            {armies.length > 2 && (
              <Button
                class="link"
                onClick={() => {
                  onChange(armies.toSpliced(index, 1));
                }}
              >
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
