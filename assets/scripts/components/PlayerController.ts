import { _decorator } from 'cc';
import type { Session } from '../client/session';
import type { LayerName } from '../ports/frame';
import { MOVEMENT_RULES } from '../protocol/world-rules';
import { HEAD_DEFAULTS } from '../render/camera-rig';
import { TOUCH_DEFAULTS } from '../ui/input/fingers';
import { MOUSE_DEFAULTS } from '../ui/input/keyboard-and-mouse';
import { GamePart, tune } from './GamePart';

const { ccclass, menu, property } = _decorator;

/** Moves and turns the player, and offers the stick and its buttons. Its node follows the player's feet and yaw. */
@ccclass('PlayerController')
@menu('Fangcun/PlayerController')
export class PlayerController extends GamePart {
  @property({ tooltip: 'Blocks a second', range: [0, 20, 0.1], slide: true })
  walkSpeed = MOVEMENT_RULES.walkSpeed;

  @property({ tooltip: 'Blocks a second', range: [0, 30, 0.1], slide: true })
  sprintSpeed = MOVEMENT_RULES.sprintSpeed;

  @property({ tooltip: 'Blocks a second', range: [0, 10, 0.1], slide: true })
  sneakSpeed = MOVEMENT_RULES.sneakSpeed;

  @property({ tooltip: 'Blocks a second', range: [0, 10, 0.1], slide: true })
  swimSpeed = MOVEMENT_RULES.swimSpeed;

  @property({ tooltip: 'Blocks a second, in creative mode', range: [0, 40, 0.5], slide: true })
  flySpeed = MOVEMENT_RULES.flySpeed;

  @property({ tooltip: 'Blocks', range: [0, 8, 0.05], slide: true })
  jumpHeight = MOVEMENT_RULES.jumpHeight;

  @property({ tooltip: 'Blocks a second, each second', range: [1, 80, 1], slide: true })
  gravity = MOVEMENT_RULES.gravity;

  @property({ tooltip: 'Degrees turned for each pixel dragged', range: [0.05, 1, 0.01], slide: true })
  touchSensitivity = TOUCH_DEFAULTS.touchSensitivity;

  @property({
    tooltip: 'Milliseconds that a still finger waits before it digs',
    range: [100, 800, 10],
    slide: true,
  })
  holdDelay = TOUCH_DEFAULTS.holdDelay;

  @property({ tooltip: 'Degrees turned for each pixel the mouse moves', range: [0.02, 1, 0.01], slide: true })
  mouseSensitivity = MOUSE_DEFAULTS.mouseSensitivity;

  @property({ tooltip: 'Vertical, in degrees', range: [40, 100, 1], slide: true })
  fieldOfView = HEAD_DEFAULTS.fieldOfView;

  @property({
    tooltip: 'How far the camera bobs when walking, in blocks',
    range: [0, 0.15, 0.005],
    slide: true,
  })
  bobHeight = HEAD_DEFAULTS.bobHeight;

  @property({
    tooltip:
      'Off, our stick, keys, mouse and touches on the world do nothing, and VoxelWorld.controls alone drives the player',
  })
  builtInInput = true;

  prepare({ parts, game, renderer, ui }: Session): void {
    parts.player = true;
    parts.builtInInput = this.builtInInput;
    game.proposeRules(MOVEMENT_RULES, this);
    tune(ui.input.fingers.tunables, this);
    tune(ui.input.desktop.tunables, this);
    tune(renderer.head.tunables, this);
  }

  protected layerNames(): readonly LayerName[] {
    return [];
  }
}
