// The editor's Build runs no bake, so without this check it would leave out what has been painted on the atlas since.
// Plain JavaScript, since the editor compiles no extension.
const { createHash } = require('node:crypto');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');

/** The bake writes this into the baked tiles. */
function atlasChecksum(root) {
  return createHash('sha256')
    .update(readFileSync(join(root, 'assets/textures/atlas.png')))
    .digest('hex');
}

function checkAtlas(root) {
  if (readFileSync(join(root, 'assets/scripts/baked/atlas-pixels.ts'), 'utf8').includes(atlasChecksum(root)))
    return;
  throw new Error(
    'atlas.png has changed since it was baked. Run `npm run art` in the project, and build again.',
  );
}

module.exports = {
  atlasChecksum,
  /** Makes the editor stop the build if a hook throws. */
  throwError: true,
  onBeforeBuild: async () => checkAtlas(join(__dirname, '../..')),
};
