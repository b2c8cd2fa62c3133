import { _decorator, AudioClip, Component, ImageAsset } from 'cc';
import type { Pack } from '../../registry/definitions/pack';
import { listArtFiles, type PackArt } from '../../registry/definitions/pack-art';

const { ccclass, executeInEditMode, property } = _decorator;

/** A build drops the names of images, so each row says which of the pack's files its asset is. */
@ccclass('PackTexture')
export class PackTexture {
  @property({ readonly: true, tooltip: 'The file that the pack names' })
  file = '';

  @property({ type: ImageAsset, tooltip: 'Drag that PNG here' })
  image: ImageAsset | null = null;
}

@ccclass('PackSound')
export class PackSound {
  @property({ readonly: true, tooltip: 'The file that the pack names' })
  file = '';

  @property({ type: AudioClip, tooltip: 'Drag that sound here' })
  clip: AudioClip | null = null;
}

/**
 * Adds a pack to the game. Extend it, set `pack`, and put the subclass on GameRoot's node or on one under it.
 * The Inspector then has a row for each file that the pack names. Packs load in the order of the hierarchy.
 */
@ccclass('PackComponent')
@executeInEditMode
export abstract class PackComponent extends Component {
  abstract readonly pack: Pack;

  @property({ type: [PackTexture], tooltip: 'A row for each PNG in the "textures" of the pack' })
  textures: PackTexture[] = [];

  @property({ type: [PackSound], tooltip: 'A row for each file in the "sounds" of the pack' })
  sounds: PackSound[] = [];

  /** The editor calls this again whenever scripts have changed, so the rows follow the pack. */
  protected override onLoad(): void {
    if (!this.pack) return;
    this.textures = this.rowsFor('textures', this.textures, PackTexture);
    this.sounds = this.rowsFor('sounds', this.sounds, PackSound);
  }

  private rowsFor<Row extends { file: string }>(
    field: keyof PackArt,
    rows: Row[],
    Type: new () => Row,
  ): Row[] {
    const files = new Set(listArtFiles([this.pack], field).map(({ file }) => file));
    return Array.from(files).map(
      (file) => rows.find((row) => row.file === file) ?? Object.assign(new Type(), { file }),
    );
  }
}
