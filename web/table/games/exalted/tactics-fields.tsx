import type { JSX } from 'preact';
import type { ExaltedArmy, Schemas } from 'warcouncil/client';
import type { Virtue } from '../../../../src/rules/exalted/army.js';
import { RANGES } from '../../../../src/rules/exalted/ranges.js';
import { channelsOpenTo, dotsIn } from '../../../../src/rules/exalted/tactics.js';
import { binder, type Bound } from '../../ui/bind.js';
import type { Option } from '../../ui/choices.js';
import { NumberField } from '../../ui/fields.js';
import { capitalized } from '../../ui/words.js';

export const BONUS_DICE = { ...RANGES.bonusDice, placeholder: '0' };

export type Bonuses = Pick<Schemas['TacticsOrder'], 'bonusDice' | 'bonusSuccesses'>;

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
  return (
    <>
      <NumberField label="Bonus dice" {...BONUS_DICE} {...bind('bonusDice')} />
      <NumberField
        label="Bonus successes"
        placeholder="0"
        {...RANGES.bonusSuccesses}
        {...bind('bonusSuccesses')}
      />
    </>
  );
}
