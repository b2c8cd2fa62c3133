import { isSameInput } from '../../../../scripts/protocol/intent';
import { TaskQueue } from '../../../../scripts/core/task-queue';
import type { Callback, Work } from '../../../../scripts/core/work';
import type { Command, Outcome } from '../../../../scripts/protocol/commands';
import type { Action, RoomRequest } from '../../wire/client-messages';
import type { ServerMessageOf } from '../../wire/server-messages';
import type { WireIds } from '../../wire/wire-ids';
import { CommandPacker, NO_ATTACHMENT } from '../../wire/command-bytes';
import { Targeting } from '../../../../scripts/sim/interaction/targeting';
import { VISITING } from '../../../../scripts/sim/players/avatar';
import type { Player } from '../../../../scripts/sim/players/player';
import type { Simulation } from '../../../../scripts/sim/simulation';
import { ActionLog } from './action-log';
import { BagPrediction } from './bag-prediction';
import { BodyPrediction } from './body-prediction';
import { CellPrediction } from './cell-prediction';
import { routeOf } from '../command-routes';

const NO_INPUT: Action & { type: 'input' } = {
  type: 'input',
  forward: 0,
  right: 0,
  held: 0,
  pressed: 0,
  aim: [],
  creature: 0,
};

/** Takes the player's steps and commands on the replica at once, and logs each as an action for the room. */
export class Predictor {
  readonly log = new ActionLog();
  readonly cells: CellPrediction;
  readonly bag: BagPrediction;
  readonly body: BodyPrediction;
  /** While the replica is doing what the room will do too. The room sends most of the events of that. */
  isPredicting = false;
  /** Whether the log holds something that others should see without the usual wait. */
  isUrgent = false;
  private readonly targeting: Targeting;
  private readonly packer = new CommandPacker();
  /** Commands that wait behind a blueprint which is being encoded. */
  private readonly packing = new TaskQueue();
  private sentInput = NO_INPUT;
  private sentLook = { yaw: NaN, pitch: NaN };

  constructor(
    private readonly simulation: Simulation,
    private readonly player: Player,
    ids: WireIds,
  ) {
    this.cells = new CellPrediction(simulation.world);
    this.bag = new BagPrediction(player.inventory, ids);
    this.body = new BodyPrediction(player, this.log, this.cells);
    this.targeting = new Targeting(simulation.systems, player);
  }

  get unanswered(): number {
    return this.log.unanswered + this.packing.length;
  }

  step(): void {
    const { player, simulation } = this;
    const withHand = player.toolbox.tool === 'hand';
    this.logLook();
    this.logInput(withHand);
    this.log.add({ type: 'step' });
    this.predict(() => {
      // The room knows nothing of a tool in hand, so the tool's events must come from here.
      this.isPredicting = withHand;
      simulation.stepPlayer(player);
    });
  }

  /** `reply` hears the outcome of a predicted command at once, and of any other when the room answers. */
  send(command: Command, reply?: Callback<Outcome>): void {
    const { simulation, player } = this;
    const refusal = simulation.refusalOf(player, command);
    const route = refusal ? 'local' : routeOf(command);
    if (route === 'local') return simulation.submit(player, command, reply);
    this.logLook();
    if (route === 'remote') return this.sendOnly(command, reply);
    let result: [error: Error | null, outcome?: Outcome] = [null];
    this.predict(() => simulation.submit(player, command, (...given) => (result = given)), this.log.last + 1);
    if (!result[0])
      this.log.add({ type: 'command', fields: command, attachment: NO_ATTACHMENT, wantsReply: 0 });
    this.isUrgent = true;
    if (reply) reply(...result);
    else if (result[0] && result[0] !== VISITING) simulation.systems.guard.caught(command.type, result[0]);
  }

  request(request: RoomRequest, reply: Callback<Outcome>): void {
    this.log.add({ type: 'request', request }, reply);
    this.isUrgent = true;
  }

  /** Does a slice of encoding a blueprint. False if there is none. */
  stepPacking(): boolean {
    return this.packing.step();
  }

  correctBody(message: ServerMessageOf<'body'>): void {
    this.predict(() => this.body.correct(message));
  }

  /** The room has applied the actions up to this one, and sent all that they changed. */
  acknowledge(action: number): void {
    this.body.acknowledge(action);
    this.log.acknowledge(action);
    this.cells.acknowledge(action);
    this.bag.acknowledge(action);
  }

  /** For a room that does not know this client. Every prediction is dropped. */
  restart(reason: Error): void {
    this.cells.acknowledge(Infinity);
    this.bag.acknowledge(Infinity);
    this.body.restart();
    this.packer.forget();
    this.sentInput = NO_INPUT;
    this.sentLook = { yaw: NaN, pitch: NaN };
    this.log.restart(reason);
    const { movement, canMove, canBuild } = this.player;
    this.send({ type: 'configure', autoJump: movement.autoJump, canMove, canBuild });
    this.send({ type: 'setMirror', plane: this.player.toolbox.mirroring.plane });
  }

  abandon(reason: Error): void {
    this.packing.abandon(reason);
    this.log.abandon(reason);
  }

  /** Whatever `work` does to the cells and the bag stands only until the room has answered for that action. */
  private predict(work: () => void, action = Math.max(1, this.log.last)): void {
    const outer = [this.isPredicting, this.cells.action] as const;
    this.isPredicting = true;
    this.cells.action = action;
    try {
      work();
    } finally {
      [this.isPredicting, this.cells.action] = outer;
      this.bag.noteChanges(action);
    }
  }

  private sendOnly(command: Command, reply: Callback<Outcome> | undefined): void {
    const { packer, log } = this;
    const answered: Callback<Outcome> = (error, outcome) => {
      // A room that refuses a command may not have kept its blueprint.
      if (error) packer.forget();
      reply?.(error, outcome);
    };
    const pack = function* (): Work<void> {
      log.add(
        { type: 'command', ...(yield* packer.pack(command)), wantsReply: reply ? 1 : 0 },
        reply && answered,
      );
    };
    const ended = (error: Error | null): void => {
      this.isUrgent = true;
      if (error && reply) reply(error);
      else if (error) this.player.editor.report(error);
    };
    this.packing.add({ begin: pack, ended });
    if (this.packing.length === 1) this.packing.step();
  }

  /** Angles travel as 32-bit numbers, so the replica must go by the same. */
  private logLook(): void {
    const { movement } = this.player;
    if (movement.yaw === this.sentLook.yaw && movement.pitch === this.sentLook.pitch) return;
    const look = {
      type: 'look',
      yaw: Math.fround(movement.yaw),
      pitch: Math.fround(movement.pitch),
    } as const;
    movement.look(look.yaw, look.pitch);
    this.sentLook = { yaw: movement.yaw, pitch: movement.pitch };
    this.log.add(look);
  }

  /** With a building tool in hand, the room is told only of moving, so its player digs and places nothing. */
  private logInput(withHand: boolean): void {
    const { intent } = this.player;
    const { aim } = intent;
    const isBuilding = withHand && intent.isBuilding;
    intent.forward = Math.fround(intent.forward);
    intent.right = Math.fround(intent.right);
    if (isBuilding) {
      [aim.dx, aim.dy, aim.dz] = [aim.dx, aim.dy, aim.dz].map(Math.fround);
      this.targeting.aim(aim, false);
    }
    // Creatures are seen late, so the room is told which one is meant, and checks only that it is near.
    intent.creature = isBuilding ? (this.targeting.creature?.id ?? 0) : 0;
    const {
      forward,
      right,
      held,
      pressed,
      aim: direction,
    } = withHand ? intent.pack(true) : intent.packMovement();
    const input = {
      type: 'input',
      forward,
      right,
      held,
      pressed,
      aim: isBuilding ? direction : [],
      creature: intent.creature,
    } as const;
    if (pressed === 0 && isSameInput(input, this.sentInput)) return;
    this.sentInput = input;
    this.isUrgent ||= pressed !== 0;
    this.log.add(input);
  }
}
