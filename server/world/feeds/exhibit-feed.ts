import { type Exhibit, EXHIBIT_REACH, type ExhibitsView } from '../../../assets/scripts/protocol/views';
import type { Column } from '../../../assets/scripts/sim/edits/edit';
import { chunkKey, type Place } from '../../../assets/scripts/voxel/coordinates';
import type { SignScreening } from '../sign-screening';
import type { PacketWriter } from './packet-writer';

/** The exhibits of one chunk that are sent. It is far more than fit in a house, and keeps a packet small. */
const MOST_IN_CHUNK = 512;
/** Updates after which the lists are looked over anyway, so that a check which failed is tried again. */
const REVIEW_PERIOD = 400;

interface Sent extends Column {
  readonly list: readonly Exhibit[];
  readonly verdicts: number;
  readonly json: string;
}

/** Sends one client what the signs and shelves round it show. */
export class ExhibitFeed {
  /** By `chunkKey`: the chunks that have any. */
  private readonly sent = new Map<number, Sent>();
  private updates = 0;

  constructor(
    private readonly exhibits: ExhibitsView,
    private readonly screening: SignScreening,
    private readonly viewer: string,
    private readonly needsScreening: boolean,
  ) {}

  readonly mayShow = (text: string): boolean =>
    this.screening.mayShow(text, this.viewer, this.needsScreening);

  write(out: PacketWriter, { x, z }: Place): void {
    const [middleX, middleZ] = [Math.floor(x) >> 4, Math.floor(z) >> 4];
    const isReview = ++this.updates % REVIEW_PERIOD === 0;
    for (const [key, { cx, cz }] of this.sent) {
      if (Math.max(Math.abs(cx - middleX), Math.abs(cz - middleZ)) <= EXHIBIT_REACH) continue;
      this.sent.delete(key);
      out.add({ type: 'exhibits', cx, cz, exhibits: [] });
    }
    for (let cz = middleZ - EXHIBIT_REACH; cz <= middleZ + EXHIBIT_REACH; cz++)
      for (let cx = middleX - EXHIBIT_REACH; cx <= middleX + EXHIBIT_REACH; cx++)
        this.writeChunk(out, cx, cz, isReview);
  }

  private writeChunk(out: PacketWriter, cx: number, cz: number, isReview: boolean): void {
    const list = this.exhibits.within(cx, cz);
    const verdicts = this.screening.version;
    const before = this.sent.get(chunkKey(cx, cz));
    if (before ? before.list === list && before.verdicts === verdicts && !isReview : list.length === 0)
      return;
    const exhibits = list
      .slice(0, MOST_IN_CHUNK)
      .filter(({ text }) => text === undefined || this.mayShow(text));
    const json = JSON.stringify(exhibits);
    this.sent.set(chunkKey(cx, cz), { cx, cz, list, verdicts, json });
    if (json !== (before?.json ?? '[]')) out.add({ type: 'exhibits', cx, cz, exhibits });
  }
}
