import { render } from 'preact';
import { App } from './shell/app.js';
import { Notices } from './ui/notices.js';

render(
  <>
    <App />
    <Notices />
  </>,
  document.body,
);
