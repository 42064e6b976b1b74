import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Stored, useStored } from '../service/stored.js';
import { links, type Route } from './route.js';
import seal from './seal.svg';

const chosenTheme = new Stored<'light' | 'dark' | 'system'>('theme', 'system');

function ThemeSwitch(): JSX.Element {
  const theme = useStored(chosenTheme);
  const dark =
    theme === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  return (
    <button
      type="button"
      class="icon"
      aria-label="Dark theme"
      aria-pressed={dark}
      onClick={() => {
        chosenTheme.set(dark ? 'light' : 'dark');
      }}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="9" fill="none" stroke="currentColor" stroke-width="2" />
        <path d="M12 3a9 9 0 0 1 0 18z" fill="currentColor" />
      </svg>
    </button>
  );
}

export function Masthead({ page }: Pick<Route, 'page'>): JSX.Element {
  return (
    <header class="masthead">
      <a class="wordmark" href={links.home} aria-current={page === 'home' ? 'page' : undefined}>
        <img src={seal} alt="" width="34" height="34" />
        Warcouncil
      </a>
      <a href={links.rolls} aria-current={page === 'rolls' ? 'page' : undefined}>
        Quick rolls
      </a>
      <ThemeSwitch />
    </header>
  );
}
