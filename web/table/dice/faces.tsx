import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { failedWith } from '../service/failure.js';
import { range } from '../ui/lists.js';

/** The dice that a roll takes, in drawing order, each by the label of its box. */
export interface Handful {
  readonly sides: 10 | 100;
  readonly labels: readonly string[];
}

export const numbered = (count: number, label: string): string[] =>
  range(count).map((index) => `${label} ${index + 1}`);

export interface Faces {
  readonly field: JSX.Element | null;
  /**
   * Makes a roll from the faces typed, or from none if there is no handful. Where a ten explodes,
   * it asks for the next die and gives undefined.
   */
  readonly send: <Reply>(roll: (faces?: number[]) => Promise<Reply>) => Promise<Reply | undefined>;
}

/** Dice rolled at the table. Each has a box of its own, since a phone's number pad has no space. */
export function useFaces(handful: Handful | null): Faces {
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const [explosions, setExplosions] = useState(0);
  const lastBox = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    if (explosions > 0) lastBox.current?.focus();
  }, [explosions]);

  if (!handful?.labels.length) return { field: null, send: (roll) => roll() };
  const { sides } = handful;
  const labels = [...handful.labels, ...numbered(explosions, 'Extra')];

  // A d10 shows its ten as 0, and percentile dice show a hundred as 00.
  const faceOf = (label: string): number => Number(typed[label]) || sides;

  const send: Faces['send'] = async (roll) => {
    try {
      const reply = await roll(labels.map(faceOf));
      setTyped({});
      setExplosions(0);
      return reply;
    } catch (error) {
      if (!failedWith(error, 'bad_faces')) throw error;
      // Too many faces means that a ten which had exploded has since been corrected.
      setExplosions(error.needs ? explosions + error.needs.count : 0);
      if (error.needs) return undefined;
      if (explosions === 0) throw error;
      throw new Error(
        'Those dice explode less often than before. Check them and send them again.',
        {
          cause: error,
        },
      );
    }
  };

  const field = (
    <fieldset class="field">
      <legend>What did you roll?</legend>
      <div class={`faces d${sides}`}>
        {labels.map((label, index) => (
          <label key={label}>
            <input
              ref={index === labels.length - 1 ? lastBox : null}
              type="number"
              inputMode="numeric"
              required
              min={0}
              max={sides}
              value={typed[label] ?? ''}
              onInput={({ currentTarget }) => {
                setTyped({ ...typed, [label]: currentTarget.value });
              }}
            />
            {label}
          </label>
        ))}
      </div>
      <p class={explosions > 0 ? 'notice' : 'hint'} role="status">
        {explosions > 0
          ? 'A ten explodes! Roll another d10 and type it in.'
          : `${sides === 10 ? '0' : '00'} counts as ${sides}.`}
      </p>
    </fieldset>
  );
  return { field, send };
}
