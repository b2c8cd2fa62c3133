exports.configs = { '*': { hooks: './hooks' } };
