import suite from '../jest.config.js';

/** These never reach the store under test, or only to fetch something to work on. */
const STORELESS = [
  'test/rolls/',
  'test/vtt/',
  'test/api/(rate-limits|released-api|table)',
  'test/hosting/(cli-verify|sqlite-)',
];

export default { ...suite, rootDir: '..', roots: ['test'], testPathIgnorePatterns: STORELESS };
