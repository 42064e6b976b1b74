import { useEffect } from 'preact/hooks';
import type { Awaiting } from '../service/shapes.js';
import { Stored } from '../service/stored.js';

type LastAsked = Stored<{ moment: string; bounds: Awaiting } | null>;

const bySeat = new Map<string, LastAsked>();

/** Each is stored apart, since tabs on different seats are asked at the same instant. */
function lastAskedOf(seat: string): LastAsked {
  const stored: LastAsked = bySeat.get(seat) ?? new Stored(`asked.${seat}`, null);
  bySeat.set(seat, stored);
  return stored;
}

/** The service states an order's bounds only until it is sealed, but changing it needs them too. */
export function useEarlierBounds(
  seat: string,
  moment: string,
  awaited: Awaiting | undefined,
): Awaiting | undefined {
  const lastAsked = lastAskedOf(seat);
  useEffect(() => {
    if (awaited) lastAsked.set({ moment, bounds: awaited });
  }, [lastAsked, moment, awaited]);
  return lastAsked.value?.moment === moment ? lastAsked.value.bounds : undefined;
}
