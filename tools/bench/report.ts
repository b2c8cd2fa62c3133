/** What the sections share: Markdown tables, verdicts and the unit N. */
import { once, race } from './runner';

export const MODES = [true, false];
export const modeName = (jit: boolean): string => (jit ? 'JIT' : 'no JIT');
export const short = (value: number): string =>
  value >= 1000 ? Math.round(value).toLocaleString('en') : String(Number(value.toPrecision(3)));
export const verdict = (budget: string, met: boolean): string => `${budget}: ${met ? 'met' : '**missed**'}`;

export function row(...cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? short(cell) : cell)).join(' | ')} |`);
}

export function table(...headings: string[]): void {
  console.log('');
  row(...headings);
  row(...headings.map(() => '---'));
}

let unit: number | undefined;

/** N: noa meshing one column of the reference land, without JIT, in this run. */
export function n(): number {
  if (unit === undefined) {
    unit = race(() => once(false, 'meshNoa', 'reference'))[0].ms;
    console.log(`\nN = ${short(unit)} ms`);
  }
  return unit;
}
