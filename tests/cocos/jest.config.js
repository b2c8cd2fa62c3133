module.exports = {
  ...require('../../jest.config'),
  roots: ['<rootDir>/tests/cocos'],
  testPathIgnorePatterns: [],
  verbose: true,
};
