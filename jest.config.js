const { availableParallelism } = require('node:os');

/** The logic tests. tests/browser and tests/cocos need a browser, and have configs of their own. */
module.exports = {
  rootDir: __dirname,
  roots: ['<rootDir>/tests'],
  testPathIgnorePatterns: ['<rootDir>/tests/browser/', '<rootDir>/tests/cocos/'],
  setupFiles: ['<rootDir>/tests/support/setup.ts'],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/tests/tsconfig.json' }] },
  // Jest's sandbox makes every use of a global slow; these are the ones in hot loops.
  sandboxInjectedGlobals: [
    'Math',
    'Array',
    'Object',
    'Number',
    'Infinity',
    'Map',
    'Set',
    'Uint8Array',
    'Uint16Array',
    'Int32Array',
    'Uint32Array',
    'Float32Array',
  ],
  // Jest would leave a core idle, which on two cores is half of them. One more fills the time that tests of servers wait.
  maxWorkers: Math.min(4, availableParallelism() + 1),
  testTimeout: 120000,
};
