import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FacesField, facesOf, type Handful, type TypedFaces } from '../dice/faces.js';
import { useAction } from '../service/use-action.js';
import { CheckField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import './rolls.css';

interface Props<Roll> {
  readonly title: string;
  readonly handful: Handful;
  readonly roll: (faces?: number[]) => Promise<Roll>;
  readonly Dice: ComponentType<{ roll: Roll }>;
  readonly children: ComponentChildren;
}

export function QuickRoll<Roll extends { summary: string }>(props: Props<Roll>): JSX.Element {
  const { title, handful, roll, Dice, children } = props;
  const [ownDice, setOwnDice] = useState(false);
  const [last, setLast] = useState<{ count: number; roll: Roll }>();
  const [typed, setTyped] = useState<TypedFaces>([]);
  const { busy, run } = useAction();

  async function cast(): Promise<void> {
    const rolled = await roll(ownDice ? facesOf(handful, typed) : undefined);
    setTyped([]);
    setLast({ count: (last?.count ?? 0) + 1, roll: rolled });
  }

  return (
    <Form
      label={title}
      class="sheet stack"
      harmless
      onSubmit={() => {
        run(cast);
      }}
    >
      <h2>{title}</h2>
      {children}
      <CheckField label="I roll real dice" value={ownDice} onChange={setOwnDice} />
      {ownDice && <FacesField handful={handful} value={typed} onChange={setTyped} />}
      <button class="primary" aria-busy={busy}>
        {ownDice ? 'Read the dice' : 'Roll'}
      </button>
      <div role="status">
        {last && (
          <div key={last.count} class="tray stack tight">
            <Dice roll={last.roll} />
            <p>{last.roll.summary}</p>
          </div>
        )}
      </div>
    </Form>
  );
}
