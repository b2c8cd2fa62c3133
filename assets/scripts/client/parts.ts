import { EVERYTHING, type Offered } from '../ui/offered';

/** The parts of the game that can be switched off one by one. On Cocos each is a component, or a property of one. */
export class Parts implements Offered {
  player = true;
  chunks = true;
  horizon = true;
  creatures = true;
  selector = true;
  particles = true;
  sky = true;
  hand = true;
  hotbar = true;
  panels = true;
  builtInInput = true;
  touchControls = true;
  cornerButtons = true;
  guidance = true;
  replacedMenus = EVERYTHING.replacedMenus;
  camera = EVERYTHING.camera;

  switchAllOff(): void {
    this.player = this.creatures = this.chunks = this.selector = this.particles = false;
    this.horizon = this.sky = this.hand = this.hotbar = this.panels = false;
    this.builtInInput = true;
  }
}
