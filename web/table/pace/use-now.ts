import { useEffect, useState } from 'preact/hooks';

/** The time, as of the last of the ticks that come every `seconds`. */
export function useNow(seconds: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => {
      setNow(Date.now());
    }, 1000 * seconds);
    return () => {
      clearInterval(ticking);
    };
  }, [seconds]);
  return now;
}
