import { bundle } from '../build/bundle';
import { fromRoot, writeFile } from '../paths';

/** The editor puts every library in the main package, whoever imports it. So the online bundle gets a copy of this one. */
export function bakeQrCode(): void {
  const code = bundle('', {
    entryPoints: undefined,
    stdin: { contents: "export { encode } from 'uqr';", resolveDir: fromRoot('.') },
    format: 'esm',
    target: 'es2017',
  });
  const lines = [
    '// Baked by `npm install` from uqr, under the MIT licence. Do not edit.',
    '// @ts-nocheck',
    code.replace(/^\/\/ .*node_modules.*\n/gm, '').replace(/export \{[^}]*\};\n$/, ''),
    'export function qrModules(text: string, border: number): boolean[][] {',
    '  return encode(text, { border }).data;',
    '}',
    '',
  ];
  writeFile(fromRoot('assets/bundles/online/baked/qr-code.ts'), lines.join('\n'));
}
