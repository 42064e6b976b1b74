import suite from '../jest.config.js';

/** These never reach the store, or test what lies above it and need only some battle to work on. */
const STORELESS = [
  'test/rolls/',
  'test/vtt/',
  'test/api/(examples|http|rate-limits|released-api|table)',
  'test/client/',
  'test/local/(?!parity)',
  'test/hosting/(cli-verify|sqlite-)',
];

export default { ...suite, rootDir: '..', roots: ['test'], testPathIgnorePatterns: STORELESS };
