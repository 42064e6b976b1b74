import suite from '../../jest.config.js';

export default {
  ...suite,
  rootDir: '../..',
  testMatch: ['**/*.browser.ts'],
  testTimeout: 600_000,
  // Each file runs a service and a browser with several pages.
  maxWorkers: 2,
};
