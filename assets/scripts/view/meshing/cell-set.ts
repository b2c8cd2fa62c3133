/** Some of a section's cells, as a 16-bit mask for each row along x. */
export class CellSet {
  /** By `y * 16 + z`. */
  readonly rows = new Uint16Array(256);
  /** The rows that may be in use. */
  firstY = 16;
  lastY = -1;
  firstZ = 16;
  lastZ = -1;

  addRow(y: number, z: number, mask: number): void {
    this.rows[(y << 4) | z] |= mask;
    if (y < this.firstY) this.firstY = y;
    if (y > this.lastY) this.lastY = y;
    if (z < this.firstZ) this.firstZ = z;
    if (z > this.lastZ) this.lastZ = z;
  }

  count(): number {
    let count = 0;
    for (let row = this.firstY << 4; row < (this.lastY + 1) << 4; row++) {
      for (let mask = this.rows[row]; mask !== 0; mask &= mask - 1) count++;
    }
    return count;
  }

  clear(): void {
    this.rows.fill(0);
    this.firstY = this.firstZ = 16;
    this.lastY = this.lastZ = -1;
  }
}
