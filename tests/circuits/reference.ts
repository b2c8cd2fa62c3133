/**
 * docs/circuits.md as plain code. It shares nothing with the game, and keeps only blocks and what each part
 * remembers: every step finds every connection again. It has no bodies and no kegs, and it is always day.
 */
import type { At } from './rig';

const WAYS = {
  '+x': [1, 0, 0],
  '-x': [-1, 0, 0],
  '+y': [0, 1, 0],
  '-y': [0, -1, 0],
  '+z': [0, 0, 1],
  '-z': [0, 0, -1],
};
const SIDES = ['+x', '-x', '+z', '-z'];
const LEFT_OF = { '-z': '-x', '-x': '+z', '+z': '+x', '+x': '-z' };
const opposite = (way) => (way[0] === '+' ? '-' : '+') + way[1];
const go = (at, way, by = 1) => at.map((value, axis) => value + WAYS[way][axis] * by);

const PISTONS = ['piston', 'grip_piston'];
const HANDLES = ['lever', 'button'];
const PAIRED = ['and_gate', 'or_gate', 'xor_gate'];
const GATES = [...PAIRED, 'inverter', 'delay', 'memory'];
const FLAT_SOURCES = ['plate', 'daylight_sensor', 'clock'];
const ON_FLOOR = ['wire', 'bridge', ...FLAT_SOURCES, ...GATES];
const OPAQUE = ['bedrock', 'stone', 'chest', 'busbar', 'battery', 'lamp', 'note_block', ...PISTONS];
export const CONDUCTORS = ['wire', 'bridge', 'busbar'];
export const GIVERS = ['battery', ...HANDLES, ...FLAT_SOURCES, ...GATES];

/** `out`, an input (`a` or `b`), the name of a strand of wire, or nothing. */
function terminal({ name, state }, way) {
  if (name === 'busbar' || (name === 'wire' && way !== '+y')) return 'strand';
  if (name === 'bridge') return SIDES.includes(way) ? `strand ${way[1]}` : null;
  if (name === 'battery' || HANDLES.includes(name) || (FLAT_SOURCES.includes(name) && way !== '+y'))
    return 'out';
  if (['lamp', 'powered_door', 'note_block'].includes(name)) return 'a';
  if (PISTONS.includes(name)) return way === state.facing ? null : 'a';
  if (!GATES.includes(name) || !SIDES.includes(way)) return null;
  if (way === state.facing) return 'out';
  if (way === opposite(state.facing)) return PAIRED.includes(name) ? null : 'a';
  if (PAIRED.includes(name)) return way === LEFT_OF[state.facing] ? 'a' : 'b';
  return name === 'memory' ? 'b' : null;
}

export class Reference {
  readonly cells = new Map();
  /** Every cell that has ever been written. */
  readonly written = new Map<string, At>();
  /** What has happened, to show that a test has covered it. */
  readonly seen = new Set<string>();
  hasMoved = false;
  private time = 0;

  at(at) {
    return this.cells.get(`${at}`) ?? { name: at[1] === -1 ? 'bedrock' : 'air', state: {} };
  }

  /** A part that is only turned or set keeps what it remembers. */
  put(at, name, state = {}) {
    const old = this.at(at);
    this.written.set(`${at}`, at);
    if (name === 'air') this.cells.delete(`${at}`);
    else this.cells.set(`${at}`, { ...(old.name === name ? old : { out: false }), at, name, state });
  }

  dropLoose() {
    for (let loose; (loose = [...this.cells.values()].find((cell) => !this.isHeld(cell)));)
      this.put(loose.at, 'air');
  }

  /** The live terminals, as `place terminal`. */
  powered() {
    const live = new Set<string>();
    const reach = (cell, mine) => {
      if (live.has(`${cell.at} ${mine}`)) return;
      live.add(`${cell.at} ${mine}`);
      if (mine === 'a' || mine === 'b') return;
      for (const way of Object.keys(WAYS).filter((each) => terminal(cell, each) === mine)) {
        const next = this.at(go(cell.at, way));
        const theirs = terminal(next, opposite(way));
        if (theirs && theirs !== 'out') reach(next, theirs);
      }
      for (const next of cell.name === 'wire' ? this.stepsFrom(cell.at) : []) {
        this.seen.add('step');
        reach(next, 'strand');
      }
      for (const way of HANDLES.includes(cell.name) ? SIDES : []) {
        const corner = this.at(go(go(cell.at, way), LEFT_OF[way]));
        if (corner.name === 'powered_door') reach(corner, 'a');
      }
    };
    for (const cell of this.cells.values()) if (cell.out && GIVERS.includes(cell.name)) reach(cell, 'out');
    return live;
  }

  step() {
    const live = this.powered();
    this.time++;
    for (const cell of this.cells.values()) {
      const { at, name, state } = cell;
      const otherHalf = name === 'powered_door' && go(at, state.half === 'lower' ? '+y' : '-y');
      cell.out = this.output(cell, live.has(`${at} a`) || live.has(`${otherHalf} a`), live.has(`${at} b`));
      if (cell.out) this.seen.add(name);
      if (name === 'lamp') cell.state = { lit: cell.out };
      if (name === 'powered_door') cell.state = { ...state, open: cell.out };
      if (name === 'button') cell.state = { ...state, on: cell.out };
    }
    this.movePistons();
  }

  private output(cell, a, b): boolean {
    const { name, state } = cell;
    switch (name) {
      case 'battery':
        return true;
      case 'lever':
        return state.on;
      case 'button':
        cell.held = state.on && (cell.held ?? 0) < 10 ? (cell.held ?? 0) + 1 : 0;
        return cell.held > 0;
      case 'daylight_sensor':
        return ![...this.cells.values()].some(
          ({ at: [x, y, z], name }) =>
            x === cell.at[0] && z === cell.at[2] && y > cell.at[1] && OPAQUE.includes(name),
        );
      case 'clock':
        cell.age = ((cell.age ?? 0) % (2 * state.steps)) + 1;
        return cell.age <= state.steps;
      case 'inverter':
        return !a;
      case 'and_gate':
        return a && b;
      case 'or_gate':
        return a || b;
      case 'xor_gate':
        return a !== b;
      case 'delay':
        cell.due = [...(cell.due ?? []), ...(a ? [this.time + state.steps - 1] : [])];
        return cell.due.includes(this.time);
      case 'memory': {
        const comesOn = a && !cell.back;
        cell.back = a;
        if (state.mode === 'store') return b ? a : cell.out;
        return !b && cell.out !== comesOn;
      }
      default:
        return a;
    }
  }

  private stepsFrom(at) {
    const isOpen = (cell) => !OPAQUE.includes(this.at(cell).name);
    return SIDES.flatMap((way) => [
      ...(isOpen(go(at, '+y')) ? [this.at(go(go(at, way), '+y'))] : []),
      ...(isOpen(go(at, way)) ? [this.at(go(go(at, way), '-y'))] : []),
    ]).filter(({ name }) => name === 'wire');
  }

  private isHeld({ at, name, state }) {
    if (ON_FLOOR.includes(name)) return OPAQUE.includes(this.at(go(at, '-y')).name);
    if (HANDLES.includes(name)) return OPAQUE.includes(this.at(go(at, state.facing, -1)).name);
    if (name === 'powered_door') {
      const other = this.at(go(at, state.half === 'lower' ? '+y' : '-y'));
      return other.name === name && other.state.half !== state.half;
    }
    if (name !== 'piston_head' && !state.extended) return true;
    const other = this.at(go(at, state.facing, state.extended ? 1 : -1));
    return (
      other.state.facing === state.facing &&
      (state.extended ? other.name === 'piston_head' : other.state.extended)
    );
  }

  private isMovable(at) {
    const { name, state } = this.at(at);
    return !['air', 'chest', 'powered_door', 'bedrock', 'piston_head'].includes(name) && !state.extended;
  }

  /** The cells that a piston needs, itself first. None if it stays. */
  private needs({ at, name, state, out }) {
    if (!PISTONS.includes(name) || out === state.extended) return [];
    const line = [at, go(at, state.facing)];
    const next = () => go(at, state.facing, line.length);
    if (!out) return name === 'grip_piston' && this.isMovable(next()) ? [...line, next()] : line;
    while (this.isMovable(line.at(-1))) line.push(next());
    return this.at(line.at(-1)).name === 'air' && line.length - 2 <= 12 ? line : [];
  }

  private movePistons() {
    const plans = [...this.cells.values()]
      .map((cell) => [cell, this.needs(cell)])
      .filter(([, line]) => line.length);
    const claims = plans.flatMap(([, line]) => line.map(String));
    const carry = (from, to) => {
      const { name, state } = this.at(from);
      this.put(from, 'air');
      this.put(to, name, state);
    };
    this.hasMoved = false;
    for (const [piston, line] of plans) {
      const isShared = line.some((at) => claims.indexOf(`${at}`) !== claims.lastIndexOf(`${at}`));
      if (isShared) this.seen.add(piston.out ? 'push waits' : 'pull lets go');
      if (piston.out && isShared) continue;
      if (line.length > 2 && !isShared) this.seen.add(piston.out ? 'push' : 'pull');
      if (piston.out) {
        for (let i = line.length - 1; i > 1; i--) carry(line[i - 1], line[i]);
        this.put(line[1], 'piston_head', {
          facing: piston.state.facing,
          grips: piston.name === 'grip_piston',
        });
      } else {
        this.put(line[1], 'air');
        if (line[2] && !isShared) carry(line[2], line[1]);
      }
      piston.state = { ...piston.state, extended: piston.out };
      this.hasMoved = true;
    }
    if (this.hasMoved) this.dropLoose();
  }
}
