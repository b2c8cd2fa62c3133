module.exports = {
  ...require('../../jest.config'),
  roots: ['<rootDir>/tests/browser'],
  testPathIgnorePatterns: [],
  maxWorkers: 2,
  verbose: true,
};
