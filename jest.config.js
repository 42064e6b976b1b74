export default {
  roots: ['src', 'test'],
  testMatch: ['**/*.test.ts'],
  testEnvironment: '<rootDir>/test/support/environment.js',
  // Jest would leave a core to itself, though it only waits.
  maxWorkers: '100%',
  testTimeout: 60_000,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': '$1',
    // Apollo requires it while we import it, which Jest on Node 24 takes for a cycle.
    '^lru-cache$': `${import.meta.dirname}/node_modules/lru-cache/dist/commonjs/index.js`,
  },
  transform: {
    '\\.ts$': '@swc/jest',
    // Jest cannot require() an ES module below Node 24.9.
    'path-to-regexp.*\\.js$': '@swc/jest',
  },
  transformIgnorePatterns: ['/node_modules/(?!.*path-to-regexp)'],
};
