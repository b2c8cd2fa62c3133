import { isAlike, mixPaints } from './paint';

/** The numbers of a rectangle. It lies in a plane, and grows from `FROM` to `TO`, at right angles to its strips. */
export const PLANE = 0;
export const FROM = 1;
export const TO = 2;
export const LOW = 3;
export const HIGH = 4;
export const PAINT = 5;
export const RECTANGLE = 6;

/** Merges strips that lie side by side, and have the same ends and paints that are alike, into rectangles. */
export class StripMerger {
  rectangles = new Int32Array(256 * RECTANGLE);
  /** The numbers of `rectangles` that are in use. */
  length = 0;
  private tolerance = 0;
  /** By key: the rectangle that last had a strip. One that is left from earlier work is told by its numbers. */
  private readonly latest: Int32Array;

  constructor(keys: number) {
    this.latest = new Int32Array(keys);
  }

  clear(tolerance: number): void {
    this.length = 0;
    this.tolerance = tolerance;
  }

  /** Strips must come in the order of `place`. `key` must tell apart those that have the same place. */
  add(key: number, plane: number, place: number, low: number, high: number, paint: number): void {
    let { rectangles } = this;
    let at = this.latest[key];
    if (
      at < this.length &&
      rectangles[at + TO] === place &&
      rectangles[at + HIGH] === high &&
      rectangles[at + LOW] === low &&
      rectangles[at + PLANE] === plane &&
      isAlike(rectangles[at + PAINT], paint, this.tolerance)
    ) {
      rectangles[at + PAINT] = mixPaints(rectangles[at + PAINT], place - rectangles[at + FROM], paint, 1);
    } else {
      at = this.latest[key] = this.length;
      if (at === rectangles.length) (rectangles = new Int32Array(at * 2)).set(this.rectangles);
      this.rectangles = rectangles;
      this.length += RECTANGLE;
      rectangles[at + PLANE] = plane;
      rectangles[at + FROM] = place;
      rectangles[at + LOW] = low;
      rectangles[at + HIGH] = high;
      rectangles[at + PAINT] = paint;
    }
    rectangles[at + TO] = place + 1;
  }
}
