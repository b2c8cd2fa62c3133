import variant from '@jitl/quickjs-singlefile-cjs-release-sync';
import { buildSync } from 'esbuild';
import { newQuickJSWASMModuleFromVariant } from 'quickjs-emscripten-core';

/** Calls a function that a file exports on a second JavaScript engine. The arguments are JSON, and it gives a string. */
export async function callOnQuickJs(file: string, name: string, ...args: unknown[]) {
  const [bundle] = buildSync({
    entryPoints: [file],
    bundle: true,
    write: false,
    globalName: 'entry',
    target: 'es2020',
  }).outputFiles;
  const context = (await newQuickJSWASMModuleFromVariant(variant)).newContext();
  context.setProp(context.global, 'args', context.newString(JSON.stringify(args)));
  const result = context.evalCode(`${bundle.text}; entry.${name}(...JSON.parse(args))`);
  // The library's own error holds the whole engine, which Jest would take minutes to print.
  if (result.error) throw new Error(JSON.stringify(context.dump(result.error)));
  return context.getString(context.unwrapResult(result));
}
