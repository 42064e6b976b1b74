import { render } from 'preact';
import { greetHost } from './embed/host.js';
import { App } from './shell/app.js';
import { Notices } from './ui/notices.js';

render(
  <>
    <App />
    <Notices />
  </>,
  document.body,
);
greetHost();
