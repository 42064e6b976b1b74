import type { JSX } from 'preact';
import { links, type Route } from './route.js';
import seal from './seal.svg';
import { ThemeSwitch } from './theme-switch.js';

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
