import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Shared, useStored } from '../service/stored.js';
import { Warning } from '../ui/notices.js';

/** A browser remembers a failed import, and an upgrade renames the files, so only a reload helps. */
function Unloaded(): JSX.Element {
  return (
    <Warning>
      This screen could not be fetched. What you have typed is kept.{' '}
      <button
        type="button"
        class="link"
        onClick={() => {
          location.reload();
        }}
      >
        Reload
      </button>
    </Warning>
  );
}

/** A screen whose code is fetched when it is first shown, so that a player's first page is light. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  const loaded = new Shared<{ Screen?: ComponentType<Props> }>({});

  async function fetchScreen(): Promise<void> {
    loaded.set({ Screen: await load().catch(() => Unloaded) });
  }

  return function OnDemand(props) {
    const { Screen } = useStored(loaded);
    useLayoutEffect(() => void fetchScreen(), []);
    return Screen ? <Screen {...props} /> : <div aria-busy="true" />;
  };
}
