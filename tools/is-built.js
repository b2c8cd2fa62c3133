// Plain JavaScript, since nothing may be installed yet.
const { existsSync, readdirSync, statSync } = require('node:fs');
const { basename, join } = require('node:path');

/** The build writes this last. */
const STAMP = 'dist/.built';

/** All that the build reads or writes. A folder's own time shows when a file in it was removed. */
const WATCHED = [
  'assets',
  'extensions',
  'hosts',
  'server',
  'tools',
  'build-templates',
  'dist',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

function hasChangedSince(path, time) {
  if (!existsSync(path)) return true;
  if (basename(path) === 'node_modules') return false;
  const stats = statSync(path);
  if (stats.mtimeMs > time) return true;
  return stats.isDirectory() && readdirSync(path).some((name) => hasChangedSince(join(path, name), time));
}

/** Whether the last build finished, and nothing has changed since. */
function isBuilt(root) {
  const stamp = statSync(join(root, STAMP), { throwIfNoEntry: false });
  return stamp !== undefined && !WATCHED.some((path) => hasChangedSince(join(root, path), stamp.mtimeMs));
}

module.exports = { isBuilt, STAMP, WATCHED };
