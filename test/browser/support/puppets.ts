import { outside } from '../../support/built.js';
import { programNamed } from './browser.js';

// Playwright drives only its own build of Firefox, so Puppeteer speaks WebDriver BiDi to a stock one.
const { launch } = await outside.import('puppeteer-core');

/** No spare processes, and few frames, which are slow to draw with no graphics card. */
const THRIFT = {
  'browser.newtab.preload': false,
  'dom.ipc.processPrelaunch.enabled': false,
  'fission.autostart': false,
  'layout.frame_rate': 10,
};

/** Each launch has a fresh profile, and saves what it downloads in `folder`. */
export function launchFirefox(folder?) {
  const downloads = folder && { 'browser.download.folderList': 2, 'browser.download.dir': folder };
  return launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? programNamed('firefox-esr'),
    timeout: 90_000,
    extraPrefsFirefox: { ...THRIFT, ...downloads },
  });
}

/** For a test that does the same in both browsers. */
export function launchChromium(folder) {
  return launch({
    headless: 'shell',
    executablePath: process.env.CHROMIUM ?? programNamed('chromium-headless-shell'),
    args: ['--no-sandbox'],
    timeout: 90_000,
    downloadBehavior: { policy: 'allow', downloadPath: folder },
  });
}
