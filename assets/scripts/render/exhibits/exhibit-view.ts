import { type Exhibit, EXHIBIT_REACH, type ExhibitsView } from '../../protocol/views';
import { type Place, placeOfCell } from '../../voxel/coordinates';
import type { World } from '../../voxel/world';
import type { Camera } from '../camera';
import { EXHIBIT_MATERIAL } from '../shaders/exhibits';
import { SPRITE_FORMAT } from '../shaders/sprites';
import { SpriteBatch } from '../sprite-batch';
import { ExhibitMesher, type SignFont } from './exhibit-mesher';

/** Blocks within which exhibits are drawn. Further off they would be only a few pixels. */
const SIGHT = 24;
/** The nearest are drawn until either is reached. The glyph texture has room for about twice this many letters. */
const MOST_QUADS = 4000;
const MOST_LETTERS = 400;
/** Quads that are made in one frame. The rest follow in the next. */
const FRAME_QUADS = 120;
/** While any is near, frames between looks at their light and their distance. */
const REVIEW_FRAMES = 20;

interface Candidate {
  readonly exhibit: Exhibit;
  readonly at: Place;
  readonly distance: number;
}

/** Draws the words on signs and the items on shelves, in one call. */
export class ExhibitView {
  readonly batch = new SpriteBatch('exhibits', EXHIBIT_MATERIAL, 0);
  private readonly mesher: ExhibitMesher;
  /** The quads of those that are drawn, each by all that it depends on. */
  private drawn = new Map<string, Int32Array>();
  private readonly seen = { exhibits: null as ExhibitsView | null, version: 0, evictions: 0, cx: 0, cz: 0 };
  /** The block that the quads' places are measured from. */
  private readonly anchor = { x: 0, z: 0 };
  private framesToReview = Infinity;

  constructor(
    private readonly world: World,
    private readonly font: SignFont,
  ) {
    this.mesher = new ExhibitMesher(font);
  }

  /** With `isRushed` everything is made in this frame. */
  draw(camera: Camera, exhibits: ExhibitsView, isRushed: boolean): void {
    const { seen, anchor } = this;
    const cx = Math.floor(camera.worldX) >> 4;
    const cz = Math.floor(camera.worldZ) >> 4;
    const isSame =
      seen.exhibits === exhibits && seen.version === exhibits.version && seen.cx === cx && seen.cz === cz;
    if (
      !isSame ||
      (this.framesToReview !== Infinity &&
        (--this.framesToReview <= 0 || isRushed || seen.evictions !== this.font.evictions))
    ) {
      Object.assign(seen, { exhibits, version: exhibits.version, cx, cz });
      this.review(this.findNear(camera, exhibits), isRushed ? Infinity : FRAME_QUADS);
    }
    if (this.drawn.size > 0) this.batch.draw(anchor.x - camera.originX, anchor.z - camera.originZ);
  }

  private findNear(camera: Camera, exhibits: ExhibitsView): Candidate[] {
    const near: Candidate[] = [];
    this.framesToReview = Infinity;
    for (let cz = this.seen.cz - EXHIBIT_REACH; cz <= this.seen.cz + EXHIBIT_REACH; cz++) {
      for (let cx = this.seen.cx - EXHIBIT_REACH; cx <= this.seen.cx + EXHIBIT_REACH; cx++) {
        const list = exhibits.within(cx, cz);
        for (let i = 0; i < list.length; i++) {
          const at = placeOfCell(cx, cz, list[i].cell);
          const distance = Math.hypot(at.x - camera.worldX, at.y - camera.y, at.z - camera.worldZ);
          if (distance <= SIGHT) near.push({ exhibit: list[i], at, distance });
          this.framesToReview = REVIEW_FRAMES;
        }
      }
    }
    return near.sort((a, b) => a.distance - b.distance);
  }

  private review(near: readonly Candidate[], budget: number): void {
    const { world, anchor, seen, font, batch } = this;
    const before = this.drawn;
    const drawn = (this.drawn = new Map<string, Int32Array>());
    // The anchor moves rarely, since all must then be made again.
    const isFar = Math.abs(seen.cx * 16 - anchor.x) + Math.abs(seen.cz * 16 - anchor.z) > 1024;
    if (isFar) Object.assign(anchor, { x: seen.cx * 16, z: seen.cz * 16 });
    if (isFar || seen.evictions !== font.evictions) before.clear();
    seen.evictions = font.evictions;

    let [quads, letters, isNew] = [0, 0, false];
    for (let i = 0; i < near.length && quads < MOST_QUADS; i++) {
      const {
        exhibit,
        at: { x, y, z },
      } = near[i];
      if ((letters += exhibit.text?.length ?? 0) > MOST_LETTERS && exhibit.text) continue;
      const [cell, light] = [world.getCell(x, y, z), world.getLight(x, y, z)];
      const key = `${x} ${y} ${z} ${cell} ${light} ${exhibit.text ?? exhibit.items?.join()}`;
      let words = before.get(key);
      if (!words && budget <= 0) this.framesToReview = 1;
      if (!words && budget > 0) {
        words = this.mesher.mesh(exhibit, cell, { x: x - anchor.x, y, z: z - anchor.z }, light);
        budget -= words.length / SPRITE_FORMAT.stride;
        isNew = true;
      }
      if (!words) continue;
      drawn.set(key, words);
      quads += words.length / SPRITE_FORMAT.stride;
    }
    if (!isNew && drawn.size === before.size) return;
    batch.begin();
    drawn.forEach((words) => batch.addCopy(words, 0, 0));
    batch.end();
  }
}
