import { buildSync, type BuildOptions } from 'esbuild';
import { ROOT } from '../paths';

export function bundle(entry: string, options: BuildOptions): string {
  const result = buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    charset: 'utf8',
    ...options,
    write: false,
  });
  return result.outputFiles[0].text;
}

/** One script with no imports, in syntax that iOS 13 can run. */
export const FOR_PHONES: BuildOptions = { format: 'iife', target: 'es2017', minify: true };

export function bundleForPhones(entry: string): string {
  return bundle(entry, FOR_PHONES);
}

export function bundleForNode(entry: string, options: BuildOptions = {}): string {
  return inAscii(
    bundle(entry, { format: 'cjs', platform: 'node', target: 'node20', minifySyntax: true, ...options }),
  );
}

/**
 * An engine keeps a script's text, and one Chinese letter would double the memory of all of it. The bundler's own
 * `charset` would leave patterns and comments as they are.
 */
export function inAscii(code: string): string {
  return code.replace(
    /[\u0080-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
