import { availableParallelism } from 'node:os';

export default {
  roots: ['src', 'test'],
  testMatch: ['**/*.test.ts'],
  testEnvironment: '<rootDir>/test/support/environment.js',
  // One to spare, as the tests of outages and shutdowns spend their time waiting.
  maxWorkers: availableParallelism() + 1,
  // A worker does not give back all that a file has loaded.
  workerIdleMemoryLimit: '1GB',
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
