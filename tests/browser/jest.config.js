module.exports = {
  ...require('../../jest.config'),
  roots: ['<rootDir>/tests/browser'],
  testPathIgnorePatterns: [],
  verbose: true,
};
