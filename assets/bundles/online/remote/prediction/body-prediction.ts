import type { Command } from '../../../../scripts/protocol/commands';
import { Intent } from '../../../../scripts/protocol/intent';
import { type Action, inputCommand } from '../../wire/client-messages';
import type { ServerMessageOf } from '../../wire/server-messages';
import type { Player } from '../../../../scripts/sim/players/player';
import { distanceBetween } from '../../../../scripts/voxel/coordinates';
import type { ActionLog } from './action-log';
import type { CellPrediction } from './cell-prediction';

/** A correction of up to this many blocks is eased in. A longer one is a teleport, and is shown at once. */
const LONGEST_EASED = 4;
/** The share of what is left of a correction that is still left after a second. */
const EASING = 0.0001;

/** What the controls asked for at some moment, which holds until an action changes it. */
class Controls {
  readonly intent = new Intent();
  yaw = 0;
  pitch = 0;

  apply(action: Action): void {
    if (action.type === 'look') Object.assign(this, { yaw: action.yaw, pitch: action.pitch });
    else if (action.type === 'input') this.intent.unpack(inputCommand(action));
  }
}

/**
 * Puts the player's body right when the room disagrees with it. The body goes back to where the room says that it was,
 * and takes again the steps that the room has not seen yet.
 */
export class BodyPrediction {
  /** Added to the camera's place, so that a correction is seen as a glide. It shrinks to nothing. */
  readonly offset = { x: 0, y: 0, z: 0 };
  /** The furthest that one correction has moved the body, in blocks. */
  largestCorrection = 0;
  /** The controls as they were after the last action that has been acknowledged. */
  private acknowledged = new Controls();

  constructor(
    private readonly player: Player,
    private readonly log: ActionLog,
    private readonly cells: CellPrediction,
  ) {}

  /** Call before the log drops the actions up to this one. */
  acknowledge(last: number): void {
    const { acknowledged } = this;
    this.log.forEachAfter(0, (action, number) => {
      if (number > last) return;
      acknowledged.apply(action);
      if (action.type === 'step') acknowledged.intent.forgetPresses();
    });
  }

  /** For a room that has seen none of the controls. */
  restart(): void {
    this.acknowledged = new Controls();
  }

  correct({ action: since, numbers }: ServerMessageOf<'body'>): void {
    const { player, cells, offset } = this;
    const { movement } = player;
    const { yaw, pitch, body } = movement;
    const before = { x: body.x, y: body.y, z: body.z };
    const controls = Object.assign(new Controls(), {
      yaw: this.acknowledged.yaw,
      pitch: this.acknowledged.pitch,
    });
    controls.intent.unpack(this.acknowledged.intent.pack(false));
    movement.restore(numbers);
    this.log.forEachAfter(0, (action, number) => {
      controls.apply(action);
      if (number > since && action.type === 'command') this.replayCommand(action.fields as Command);
      if (action.type !== 'step') return;
      if (number > since) {
        cells.windTo(number - 1, since);
        movement.look(controls.yaw, controls.pitch);
        player.move(controls.intent);
      }
      controls.intent.forgetPresses();
    });
    cells.windTo(Infinity, 0);
    movement.look(yaw, pitch);

    const distance = distanceBetween(before, body);
    const isEased = distance <= LONGEST_EASED;
    if (isEased) this.largestCorrection = Math.max(this.largestCorrection, distance);
    for (const axis of AXES) offset[axis] = isEased ? offset[axis] + before[axis] - body[axis] : 0;
  }

  ease(seconds: number): void {
    const { offset } = this;
    if (offset.x === 0 && offset.y === 0 && offset.z === 0) return;
    const left = Math.pow(EASING, seconds);
    for (const axis of AXES) offset[axis] = Math.abs(offset[axis]) < 0.001 ? 0 : offset[axis] * left;
  }

  /** Only these move the body. They were allowed when they were first predicted. */
  private replayCommand(command: Command): void {
    const { movement } = this.player;
    if (command.type === 'fly') movement.flying = command.on;
    else if (command.type === 'teleport') movement.teleport(command.to.x, command.to.y, command.to.z);
  }
}

const AXES = ['x', 'y', 'z'] as const;
