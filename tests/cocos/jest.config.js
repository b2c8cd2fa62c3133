module.exports = {
  ...require('../../jest.config'),
  roots: ['<rootDir>/tests/cocos'],
  testPathIgnorePatterns: [],
  maxWorkers: 2,
  verbose: true,
};
