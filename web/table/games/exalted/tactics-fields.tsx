import type { JSX } from 'preact';
import type { ExaltedArmy, Schemas } from 'warcouncil/client';
import { channelsOpenTo, dotsIn } from '../../../../src/rules/exalted/tactics.js';
import { binder, type Bound } from '../../ui/bind.js';
import type { Option } from '../../ui/choices.js';
import { NumberField } from '../../ui/fields.js';
import { capitalized } from '../../ui/words.js';
import type { Virtue } from './shapes.js';

export type Bonuses = Pick<Schemas['TacticsOrder'], 'bonusDice' | 'bonusSuccesses'>;

export const MAX_BONUS = 50;

/** A chosen Virtue that has since closed stays on the list, so that no choice shifts in silence. */
export function channelOptions(
  { commander }: ExaltedArmy,
  chosen: Virtue | null,
): Option<Virtue>[] {
  const open = channelsOpenTo(commander);
  return (chosen && !open.includes(chosen) ? [chosen, ...open] : open).map((virtue) => {
    const left = commander.channels?.[virtue] ?? 0;
    return [virtue, `${capitalized(virtue)} +${dotsIn(commander, virtue)} (${left} left)`];
  });
}

export function channelObstacle({ commander }: ExaltedArmy, chosen: Virtue | null): string | false {
  const closed = chosen !== null && !channelsOpenTo(commander).includes(chosen);
  return closed && `You can no longer channel ${capitalized(chosen)}. Choose again.`;
}

export function BonusFields<Order extends Bonuses>(order: Bound<Order>): JSX.Element {
  const bind = binder(order);
  const bonus = { placeholder: '0', max: MAX_BONUS };
  return (
    <>
      <NumberField label="Bonus dice" min={-20} {...bonus} {...bind('bonusDice')} />
      <NumberField label="Bonus successes" min={0} {...bonus} {...bind('bonusSuccesses')} />
    </>
  );
}
