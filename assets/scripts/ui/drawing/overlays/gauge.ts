import type { Layout } from '../../layout';
import { CENTRE, type Painter, SMALL } from '../painter';
import { BARS, COLORS, paintBar } from '../widgets';

const SHOWN_MS = 2000;
const LOOK = { ...BARS.overWorld, fill: COLORS.red };

/** A named bar near the top of the screen, which stays for as long as a pack keeps showing it. */
export class Gauge {
  private text = '';
  private share = 0;
  private msLeft = 0;
  private hasChanged = false;

  show(text: string, share: number): void {
    this.hasChanged ||= this.msLeft <= 0 || text !== this.text || share !== this.share;
    Object.assign(this, { text, share, msLeft: SHOWN_MS });
  }

  /** Returns true if it must be painted again. */
  update(ms: number): boolean {
    const isStale = this.hasChanged || (this.msLeft > 0 && this.msLeft <= ms);
    this.hasChanged = false;
    this.msLeft = Math.max(0, this.msLeft - ms);
    return isStale;
  }

  /** Where the banner and the goal leave it room: between the top buttons, or on an upright phone lower down. */
  paint(painter: Painter, { width, pause, isUpright }: Layout): void {
    if (this.msLeft <= 0) return;
    const w = Math.min(240, width * 0.6);
    const y = pause.y + (isUpright ? 150 : 58);
    paintBar(painter, { x: (width - w) / 2, y, w, h: 12 }, this.share, LOOK);
    painter.shadowedText(this.text, width / 2, y - 9, CENTRE, SMALL);
  }
}
