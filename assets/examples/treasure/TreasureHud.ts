import { _decorator, Button, Camera, Color, Component, instantiate, Label, Node, UITransform } from 'cc';
import type { Vec3 } from 'cc';
import { VoxelWorld } from '../../scripts/components/world/VoxelWorld';
import { say, type Word } from './words';

const { ccclass, property } = _decorator;

export interface Choice {
  readonly word: Word;
  readonly act: () => void;
}

const HURRY_SECONDS = 10;
const HURRY_COLOR = new Color(255, 110, 90);
/** A heart stands for this much health, and is this wide in its picture. */
const HEART = { health: 4, pixels: 10 };
const POPUP_SECONDS = 0.9;
/** The heights of the dialog with no buttons, and of each button's row. */
const DIALOG = { height: 130, row: 60 };
/** A thumb may still be drumming where a button appears, so the button waits this long. */
const GUARD_SECONDS = 0.5;

/** The score, the clock and the dialog. They are ordinary nodes on a Canvas. */
@ccclass('TreasureHud')
export class TreasureHud extends Component {
  @property(Camera) camera!: Camera;
  @property(Node) status!: Node;
  @property(Label) score!: Label;
  @property(Label) clock!: Label;
  @property(UITransform) hearts!: UITransform;
  @property(Node) popup!: Node;
  @property(UITransform) dialog!: UITransform;
  @property(Label) title!: Label;
  @property(Label) body!: Label;
  @property([Button]) buttons: Button[] = [];

  private _choices: readonly Choice[] = [];
  private _dialogAge = 0;
  private _popups: { node: Node; at: Vec3; age: number }[] = [];

  protected override onLoad(): void {
    this.buttons.forEach(({ node }, i) => node.on(Button.EventType.CLICK, () => this.choose(i)));
  }

  showStatus(score: number, secondsLeft: number, health: number): void {
    this.status.active = true;
    this.score.string = `${say('score')} ${score}`;
    this.clock.string = String(secondsLeft);
    this.clock.color = secondsLeft <= HURRY_SECONDS ? HURRY_COLOR : Color.WHITE;
    this.hearts.width = Math.ceil(health / HEART.health) * HEART.pixels;
  }

  /** It has a button for each choice. */
  showDialog(title: Word, body: string, choices: readonly Choice[]): void {
    this._choices = choices;
    this._dialogAge = 0;
    this.dialog.node.active = true;
    this.dialog.height = DIALOG.height + choices.length * DIALOG.row;
    this.title.string = say(title);
    this.body.string = body;
    this.buttons.forEach((button, i) => {
      const label = button.getComponentInChildren(Label);
      button.node.active = i < choices.length;
      if (label && i < choices.length) label.string = say(choices[i].word);
    });
  }

  hideDialog(): void {
    this._choices = [];
    this.dialog.node.active = false;
  }

  hideAll(): void {
    this.status.active = false;
    this.hideDialog();
  }

  /** Floats a text up from a place in the world. */
  showPopup(text: string, at: Vec3): void {
    const node = instantiate(this.popup);
    node.parent = this.popup.parent;
    node.active = true;
    (node.getComponent(Label) as Label).string = text;
    this._popups.push({ node, at, age: 0 });
  }

  protected override lateUpdate(seconds: number): void {
    this._dialogAge += seconds;
    for (const popup of this._popups) {
      const { node, at } = popup;
      popup.age += seconds;
      const inScene = VoxelWorld.current.toScene(at).add3f(0, popup.age * 1.5, 0);
      node.setPosition(this.camera.convertToUINode(inScene, node.parent as Node));
      if (popup.age >= POPUP_SECONDS) node.destroy();
    }
    this._popups = this._popups.filter(({ age }) => age < POPUP_SECONDS);
  }

  private choose(index: number): void {
    if (this._dialogAge >= GUARD_SECONDS) this._choices[index]?.act();
  }
}
