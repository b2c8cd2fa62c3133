import type { ClientGame } from '../../../scripts/client/client-game';
import { clamp } from '../../../scripts/core/numbers';
import type { Course } from '../../../scripts/protocol/course';
import type { Player } from '../../../scripts/sim/players/player';
import { BUTTONS, FULL_PUSH, FULL_TURN, LONGEST_RUN, type RunCommand, RunLog } from './rules/run-log';
import { Run, type RunEvent } from './rules/run';

/** Steps between telling the room where the racer is. */
const REPORT_STEPS = 3;
/** Steps from the finish to the board, so that a thumb that is still jumping taps nothing on it. */
const RESULT_DELAY = 40;
/** Degrees. It shows the ground ahead. */
const STARTING_PITCH = -10;

/** `over` comes a moment after `finished`. */
export type RaceEvent = RunEvent | 'tooLong' | 'over';

function commandOf({ intent, movement }: Player, goesBack: boolean): RunCommand {
  return {
    forward: Math.round(clamp(intent.forward, -1, 1) * FULL_PUSH),
    right: Math.round(clamp(intent.right, -1, 1) * FULL_PUSH),
    buttons:
      (intent.jump ? BUTTONS.jump : 0) |
      (intent.jumpPressed ? BUTTONS.jumpPressed : 0) |
      (intent.sneak ? BUTTONS.sneak : 0) |
      (intent.sprint ? BUTTONS.sprint : 0) |
      (movement.autoJump ? BUTTONS.autoJump : 0) |
      (goesBack ? BUTTONS.goBack : 0),
    pitch: Math.round(movement.pitch),
    yaw: Math.round((movement.yaw * FULL_TURN) / 360) % FULL_TURN,
  };
}

/**
 * Takes over the game's steps. The controls drive a `Run`, and the player's body only copies the run's, so nothing that
 * is done to the player can alter a time. A world on the device stands still meanwhile.
 */
export class Race {
  run: Run;
  log = new RunLog();
  /** In steps. */
  sinceFinish = 0;
  private wantsBack = false;
  private sinceReport = 0;
  private readonly before: { readonly body: number[]; readonly yaw: number; readonly pitch: number };

  constructor(
    private readonly game: ClientGame,
    readonly course: Course,
    private readonly hear: (event: RaceEvent) => void,
  ) {
    const { player } = game;
    const { movement } = player;
    const { x, y, z, flying, fallen } = player.describe();
    this.before = { body: movement.snapshot(), yaw: movement.yaw, pitch: movement.pitch };
    player.savedAs = { x, y, z, flying, fallen };
    if (player.toolbox.tool !== 'hand') game.send({ type: 'chooseTool', tool: 'hand' });
    game.driver = this;
    if (game.online) game.online.isBodyDriven = true;
    this.run = this.newRun();
  }

  /** Puts the racer on the start. The clock waits for their first move. */
  restart(): void {
    this.run.close();
    this.run = this.newRun();
    this.log = new RunLog();
    this.wantsBack = false;
    this.sinceFinish = 0;
  }

  goBack(): void {
    this.wantsBack = this.run.steps > 0;
  }

  step(): void {
    const { game, run } = this;
    const command = commandOf(game.player, this.wantsBack);
    const isMoving =
      command.forward !== 0 ||
      command.right !== 0 ||
      (command.buttons & (BUTTONS.jump | BUTTONS.jumpPressed)) !== 0;
    if (game.online) this.keepRoomInStep();
    game.player.intent.forgetPresses();
    // The clock stops while land is loading, since the server's replay never has to wait for any.
    if (!run.isFinished && (run.steps > 0 || isMoving) && game.simulation.isLoadedAround(game.player)) {
      this.wantsBack = false;
      this.log.add(command);
      run.step(command);
    } else {
      run.movement.rest();
    }
    this.copyBody(run);
    if (run.isFinished && ++this.sinceFinish === RESULT_DELAY) this.hear('over');
    if (run.isFinished || run.steps < LONGEST_RUN) return;
    this.restart();
    this.hear('tooLong');
  }

  /** A builder is put back where the race began. A visitor stays where they are. */
  end(): void {
    const { game, before } = this;
    this.run.close();
    game.driver = game.player.savedAs = null;
    if (game.online) {
      game.online.isBodyDriven = false;
      this.report();
      return game.send({ type: 'configure', ...game.controls });
    }
    game.player.movement.restore(before.body);
    // The world's mode may have been switched meanwhile.
    game.player.movement.flying &&= game.player.mayFly;
    game.send({ type: 'look', yaw: before.yaw, pitch: before.pitch });
  }

  private newRun(): Run {
    const { game, course } = this;
    const run: Run = new Run(game.simulation.world, game.rules, course, (event) => {
      if (event === 'wentBack') this.faceAs(run);
      this.hear(event);
    });
    this.copyBody(run);
    this.faceAs(run);
    return run;
  }

  private faceAs({ lastMark }: Run): void {
    this.game.send({ type: 'look', yaw: lastMark.yaw, pitch: STARTING_PITCH });
  }

  private copyBody({ movement }: Run): void {
    const own = this.game.player.movement;
    own.restore(movement.snapshot());
    Object.assign(own.previous, movement.previous);
  }

  /** The room's own copy of the player only follows, so that friends see the racer and the land is sent. */
  private keepRoomInStep(): void {
    const { game } = this;
    const { canMove, canBuild } = game.player;
    if (canMove || canBuild)
      game.send({ type: 'configure', ...game.controls, canMove: false, canBuild: false });
    if (++this.sinceReport >= REPORT_STEPS && game.online?.state === 'online') this.report();
    game.online?.step();
  }

  private report(): void {
    const { x, y, z } = this.run.movement.body;
    this.sinceReport = 0;
    this.game.send({ type: 'standAt', at: { x, y, z } });
  }
}
