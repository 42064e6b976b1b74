import type { ComponentChildren, JSX } from 'preact';
import { usePlaceOf } from '../battle/table-context.js';
import type { Army } from '../service/shapes.js';
import { Button } from '../ui/button.js';
import { SectionTitle } from '../ui/section-title.js';
import { Shield, tincture } from '../ui/shield.js';

interface Props {
  readonly title: string;
  readonly army?: Army;
  /** The way back, beside the title. */
  readonly onBack?: () => void;
  readonly back?: string;
  readonly children: ComponentChildren;
}

/** One state of the orders panel. */
export function Step({ title, army, onBack, back = 'Back', children }: Props): JSX.Element {
  const place = usePlaceOf()(army?.key ?? null);
  return (
    <div class={`stack ${army ? tincture(place) : ''}`}>
      <div class="apart step-head">
        <SectionTitle title={title}>{army && <Shield index={place} />}</SectionTitle>
        {onBack && (
          <Button class="link" onClick={onBack}>
            {back}
          </Button>
        )}
      </div>
      {children}
    </div>
  );
}
