import { LARGEST_MEMORY } from '../../protocol/blueprint';
import { BLOCKS } from '../../registry/blocks/block-table';
import { SETTING } from '../../registry/blocks/part-traits';
import { Blasts } from './blasts';
import type { CircuitContext } from './circuit-context';
import type { CountedWork } from './counted-work';
import { CircuitTracer } from './graph/circuit-tracer';
import { operatorOf, type Part, type PartGroup, wake } from './graph/part';
import type { PartStore } from './graph/part-store';
import { HAS_EFFECT, Machines } from './machines';
import { Pistons } from './pistons';
import { Sensors } from './sensors';
import { WiredDoors } from './wired-doors';

/** The steps of the game that make one step of circuits. */
export const CIRCUIT_PERIOD = 6;
/** The costs of other work, where evaluating one gate costs 1. */
const SWITCH_COST = 3;
const REREAD_COST = 4;
const MACHINE_COST = 50;
/** Work between pauses. */
const SLICE = 200;

/**
 * Runs the circuits of one group, ten steps a second. A step has three stages:
 *
 * - Each part whose inputs or memory have changed works out its new memory.
 * - The outputs that have switched are passed along the nets.
 * - Machines act on the world.
 *
 * No part sees another's new output until the next step, so the order of parts never matters.
 */
export class CircuitRunner {
  readonly tracer: CircuitTracer;
  readonly blasts: Blasts;
  /** Counts steps, and the times that a part has been evaluated. */
  steps = 0;
  evaluations = 0;
  /**
   * True from a step's first evaluation to its last change of a block. A save made then would hold half of the step.
   */
  isMidStep = false;

  private readonly sensors: Sensors;
  private readonly pistons: Pistons;
  private readonly machines: Machines;
  private readonly doors: WiredDoors;
  /** Machines that were loaded or edited, and whose block may not match their memory. */
  private readonly unchecked: Part[] = [];
  /** The step that is under way, including the tracing that comes before it. */
  private currentStep: CountedWork | null = null;
  private sinceStep = 0;

  constructor(
    private readonly context: CircuitContext,
    private readonly board: PartStore,
    readonly group: PartGroup,
  ) {
    this.tracer = new CircuitTracer(context.world, board, group, (part) => this.reread(part));
    this.sensors = new Sensors(context, board, group);
    this.pistons = new Pistons(context, board, group);
    this.blasts = new Blasts(context);
    this.machines = new Machines(context, this.pistons);
    this.doors = new WiredDoors(context, board, group);
  }

  get isBusy(): boolean {
    return this.currentStep !== null;
  }

  /** Call at each step of the game. Begins a step of circuits if one is due and the last has ended. */
  tick(mayBegin: boolean): void {
    if (++this.sinceStep < CIRCUIT_PERIOD || this.currentStep !== null || !mayBegin) return;
    this.sinceStep = 0;
    this.currentStep = this.runStep();
  }

  /** Goes on with blasts and with the step in hand, for about this much work. */
  run(budget: number): void {
    this.context.world.origin.set(this.group.actor, 'machine');
    for (let work = this.blasts.step(); this.currentStep !== null && work < budget;) work += this.resume();
  }

  /** Finishes a step that has begun to change things, whatever it costs. */
  comeToRest(): void {
    while (this.isMidStep) this.resume();
  }

  private resume(): number {
    this.context.world.origin.set(this.group.actor, 'machine');
    try {
      const slice = this.currentStep?.next();
      if (slice && !slice.done) return slice.value;
    } catch (thrown) {
      // Half a step leaves nets that disagree with their drivers. Tracing rebuilds them from the parts' memory.
      this.tracer.invalidateAll();
      this.context.guard.caught('circuits', thrown);
    }
    this.currentStep = null;
    this.isMidStep = false;
    return 0;
  }

  /** A machine that throws is passed over, so that the others still work. */
  private work(part: Part, isNew: boolean): boolean {
    this.context.world.origin.actor = operatorOf(part);
    try {
      return this.machines.work(part, isNew);
    } catch (thrown) {
      this.context.guard.caught('circuits', thrown);
      return true;
    }
  }

  private *runStep(): CountedWork {
    const { group } = this;
    if (this.tracer.isBehind) yield* this.tracer.catchUp();
    this.isMidStep = true;
    for (let part; (part = group.adjusted.pop());) {
      this.reread(part);
      yield REREAD_COST;
    }
    if (group.doorOpeners.size > 0) yield group.doorOpeners.size + MACHINE_COST * this.doors.step();
    yield* this.sensors.sense();

    const due = group.awake;
    const [switched, acting]: Part[][] = [[], []];
    for (let i = 0; i < due.length; i++) due[i].isAwake = false;
    group.awake = [];
    for (let i = 0; i < due.length; i += SLICE) yield this.evaluate(due, i, switched, acting);
    while (switched.length > 0) yield this.propagate(switched);

    for (let part; (part = acting.pop());) {
      this.work(part, true);
      yield MACHINE_COST;
    }
    for (let part; (part = this.unchecked.pop());)
      yield isRunning(part) && this.work(part, false) ? MACHINE_COST : 2;
    yield* this.pistons.move();
    this.steps++;
  }

  private reread(part: Part): void {
    const { x, y, z, block } = part;
    if (part.isGone || part.rule === null) return;
    if (!this.sensors.adopt(part)) part.setting = SETTING[this.context.world.getCell(x, y, z)];
    if (HAS_EFFECT[block]) this.unchecked.push(part);
    wake(part);
  }

  private evaluate(due: readonly Part[], first: number, switched: Part[], acting: Part[]): number {
    const end = Math.min(due.length, first + SLICE);
    let touched: Part | null = null;
    const { world } = this.context;
    // With this cause, the chunks that are touched below go into the next save but do not bring it forward.
    world.origin.cause = 'signal';
    for (let i = first; i < end; i++) {
      const part = due[i];
      const { rule, circuit, memory } = part;
      if (rule === null || circuit === null || circuit.isPaused || part.isGone) continue;
      this.evaluations++;
      try {
        part.memory = rule(memory, part.inputs, part.setting) & LARGEST_MEMORY;
      } catch (thrown) {
        this.context.guard.hookFailed(BLOCKS[part.block].name, 'part.rule', thrown);
      }
      if (part.memory === memory) continue;
      if ((part.memory ^ memory) & 1) switched.push(part);
      if (HAS_EFFECT[part.block] !== 0) acting.push(part);
      // A part whose memory changed may change again with the same inputs, as a delay does.
      wake(part);
      if (touched !== null && ((touched.x ^ part.x) | (touched.z ^ part.z)) >> 4 === 0) continue;
      touched = part;
      world.touch(part.x >> 4, part.z >> 4);
    }
    return end - first;
  }

  /** Passes on the outputs of some parts, which it takes from the end of `switched`. Returns the work that it did. */
  private propagate(switched: Part[]): number {
    const { board } = this;
    const { awake } = this.group;
    const { glow } = board;
    let work = 0;
    for (; work < SLICE * SWITCH_COST && switched.length > 0; work += SWITCH_COST) {
      const { nets, memory, slot } = switched.pop() as Part;
      const isOn = memory & 1;
      glow[slot] = isOn * 255;
      const change = isOn * 2 - 1;
      for (let j = 0; j < nets.length; j++) {
        const net = nets[j];
        if ((net.drivers += change) !== isOn) continue;
        const { slots, readers, weights } = net;
        for (let k = 0; k < slots.length; k++) glow[slots[k]] = isOn * 255;
        for (let k = 0; k < readers.length; k++) {
          const reader = readers[k];
          reader.inputs += change * weights[k];
          if (!reader.isAwake) awake.push(reader);
          reader.isAwake = true;
        }
        work += (slots.length + 2 * readers.length) >> 3;
      }
    }
    board.glowVersion++;
    return work;
  }
}

function isRunning({ circuit }: Part): boolean {
  return circuit !== null && !circuit.isPaused;
}
