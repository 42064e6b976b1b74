import type { ComponentChildren, JSX } from 'preact';
import { usePlaceOf } from '../battle/table-context.js';
import { Shield } from '../ui/shield.js';
import type { Serving } from './heroes.js';
import './party.css';

interface Props extends Serving {
  /** Goes beside the name. */
  readonly aside?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function HeroRow({ hero, army, aside, children }: Props): JSX.Element {
  return (
    <li class="stack tight hero" aria-label={hero.name}>
      <div class="apart step-head">
        <h3 class="with-shield">
          <Shield index={usePlaceOf()(army.key)} />
          <span>
            {hero.name} {hero.condition !== 'fit' && <small class="hurt">{hero.condition}, </small>}
            <small>{army.name}</small>
          </span>
        </h3>
        {aside}
      </div>
      {children}
    </li>
  );
}
