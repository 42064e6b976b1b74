import suite from '../../jest.config.js';

export default {
  ...suite,
  rootDir: '../..',
  testMatch: ['**/*.browser.ts'],
  globalSetup: '<rootDir>/test/browser/support/shared-service.js',
  globalTeardown: '<rootDir>/test/browser/support/stop-shared-service.js',
  testTimeout: 600_000,
  // Each file runs a browser with several pages.
  maxWorkers: 2,
};
