/** Plays the treasure dig as a person does: by its buttons, and by what its Canvas shows. */
import type { Player } from './player';

type Labels = Partial<Record<string, string>>;

export class TreasurePlayer {
  constructor(readonly player: Player) {}

  /** The text of each label that is showing, by the name of its node or of its button. */
  labels(): Promise<Labels> {
    return this.player.onEngine(({ cc }) => {
      const showing = cc.director.getScene()?.getComponentsInChildren(cc.Label) ?? [];
      return Object.fromEntries(
        showing
          .filter(({ node }) => node.activeInHierarchy)
          .map(({ node, string }) => [node.name === 'Label' ? (node.parent?.name ?? '') : node.name, string]),
      );
    });
  }

  /** Runs frames, with breaks in which promises can settle, until the dialog has a button. */
  async waitForDialog(): Promise<Labels> {
    for (let tries = 0; tries < 200 && !(await this.labels()).First; tries++) await this.player.runEngine(50);
    return this.labels();
  }

  /** It first takes a moment to read the dialog. */
  async tap(button: 'First' | 'Second', readingMs = 520): Promise<Labels> {
    await this.player.onEngine(({ step }, ms) => step(ms / 1000), readingMs);
    await this.hold(`Dialog/${button}`, () => this.player.runEngine(17));
    await this.player.runEngine(34);
    return this.labels();
  }

  /** Holds a way's button until `isDone`, or until the round ends. */
  dig(way: 'Left' | 'Right' | 'Down', isDone: (feet: { x: number; y: number }) => boolean): Promise<void> {
    return this.hold(`Buttons/${way}`, async () => {
      for (let tries = 0; tries < 200; tries++) {
        await this.player.runEngine(way === 'Down' ? 100 : 67);
        if (isDone(await this.player.game.player()) || (await this.labels()).Title) return;
      }
      throw new Error(`Holding ${way} leads nowhere.`);
    });
  }

  /** Digs sideways until the player is in the column at `x`. */
  async digTo(x: number): Promise<void> {
    const side = Math.sign(x - Math.floor((await this.player.game.player()).x));
    if (side !== 0) await this.dig(side < 0 ? 'Left' : 'Right', (feet) => Math.floor(feet.x) === x);
  }

  private async hold(path: string, meanwhile: () => Promise<void>): Promise<void> {
    const { x, y } = await this.player.onEngine(({ cc }, path) => {
      const { x, y } = cc.find(`Canvas/Hud/${path}`)?.worldPosition ?? cc.Vec3.ZERO;
      return { x, y };
    }, path);
    // The Canvas is as high as the lab's screen, and its y runs upwards.
    await this.player.down(1, { x, y: 390 - y });
    await meanwhile();
    await this.player.up(1);
  }
}
