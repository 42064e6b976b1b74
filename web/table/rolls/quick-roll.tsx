import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FacesField, facesOf, type Handful, type TypedFaces } from '../dice/faces.js';
import { useDraft } from '../service/use-draft.js';
import { Button } from '../ui/button.js';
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
  const ownDice = useDraft(`${title}/own-dice`, false);
  const [last, setLast] = useState<{ count: number; roll: Roll }>();
  const typed = useDraft<TypedFaces>(`${title}/faces`, []);

  async function cast(): Promise<void> {
    const rolled = await roll(ownDice.value ? facesOf(handful, typed.value) : undefined);
    typed.discard();
    setLast({ count: (last?.count ?? 0) + 1, roll: rolled });
  }

  return (
    <Form label={title} class="sheet stack" harmless onSubmit={cast}>
      <h2>{title}</h2>
      {children}
      <CheckField label="I roll real dice" {...ownDice} />
      {ownDice.value && <FacesField handful={handful} {...typed} />}
      <Button type="submit" class="primary">
        {ownDice.value ? 'Read the dice' : 'Roll'}
      </Button>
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
