import { useRef, useState } from 'preact/hooks';
import { dismissNotice, tell } from '../ui/notices.js';
import { explain } from './failure.js';

export interface Action {
  readonly busy: boolean;
  /** The user has been told of it already. */
  readonly error: unknown;
  /** Does nothing while earlier work is under way, so that a double tap counts once. */
  readonly run: (work: () => unknown) => void;
}

export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);

  async function run(work: () => unknown): Promise<void> {
    running.current = true;
    dismissNotice();
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      tell(explain(error));
      setState({ busy: false, error });
    } finally {
      running.current = false;
    }
  }

  return {
    busy: state.busy,
    error: state.error,
    run(work) {
      if (!running.current) void run(work);
    },
  };
}
