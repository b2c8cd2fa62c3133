/** The logic tests. tests/browser and tests/cocos need a browser, and have configs of their own. */
module.exports = {
  rootDir: __dirname,
  roots: ['<rootDir>/tests'],
  testPathIgnorePatterns: ['<rootDir>/tests/browser/', '<rootDir>/tests/cocos/'],
  setupFiles: ['<rootDir>/tests/support/setup.ts'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/tests/tsconfig.json' }] },
  // Jest's sandbox makes every use of a global slow; these are the ones in hot loops.
  sandboxInjectedGlobals: ['Math'],
  testTimeout: 120000,
};
