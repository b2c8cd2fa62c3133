import { readFileSync } from 'node:fs';
import { fromRoot } from '../../tools/paths';

export const PAD_PNG = readFileSync(fromRoot('docs/images/pad.png'));

/** The code in a page of "Your first block". */
export function firstBlock(page = 'docs/first-block.md') {
  const blocks = readFileSync(fromRoot(page), 'utf8').matchAll(/^```\w+\r?\n([^]*?)^```/gm);
  const [pack, command, component, script] = Array.from(blocks, ([, code]) => code);
  return { pack, command, component, script };
}
