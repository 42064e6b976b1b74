import { render } from 'preact';
import { listenToHost } from './embed/host.js';
import { App } from './shell/app.js';
import { Notices } from './ui/notices.js';

render(
  <>
    <App />
    <Notices />
  </>,
  document.body,
);
listenToHost();
