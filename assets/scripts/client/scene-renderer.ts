import { type Bitmap, type Frame, LAYER_NAMES, type TextureName } from '../ports/frame';
import type { FriendView } from '../protocol/views';
import { IS_FLUID } from '../registry/blocks/block-traits';
import { AIR, LAVA } from '../registry/blocks/standard-blocks';
import { ITEMS } from '../registry/items';
import { Camera } from '../render/camera';
import { CameraRig } from '../render/camera-rig';
import { ChunkView } from '../render/chunks/chunk-view';
import { Ghost } from '../render/effects/ghost';
import { Hand, type HandPose } from '../render/effects/hand';
import { writeHeldLights } from '../render/effects/held-lights';
import { Particles } from '../render/effects/particles';
import { Selection } from '../render/effects/selection';
import { Signals } from '../render/effects/signals';
import { ExhibitView } from '../render/exhibits/exhibit-view';
import { FarView } from '../render/far/far-view';
import { Figures } from '../render/figures/figures';
import { Vehicles } from '../render/figures/vehicles';
import { HorizonView } from '../render/horizon/horizon-view';
import type { DrawLayer } from '../render/layer';
import { PlayerFigures } from '../render/players/player-figures';
import { WATER_DIP } from '../render/shaders/blocks';
import { UNIFORM, Uniforms } from '../render/shaders/uniforms';
import { animationClock, Sky, type SkyState } from '../render/sky/sky';
import { type Atlas, atlasFor, writeAtlasUniforms } from '../render/textures/atlas-builder';
import { WeatherView } from '../render/weather/weather-view';
import type { Creature } from '../sim/entities/creature';
import { isSubmergedBlock } from '../sim/players/body/submersion';
import type { Ui } from '../ui/ui';
import type { Ray } from '../voxel/raycast';
import type { World } from '../voxel/world';
import type { ClientGame } from './client-game';
import type { PackMedia } from './pack-media';
import type { Parts } from './parts';
import type { Quality } from './settings/quality';
import { nearestOutside } from './streaming/chunk-streamer';
import type { ClientWorld } from './streaming/client-world';
import type { TownLimiter } from './streaming/town-limiter';
import { HostCamera } from './view/host-camera';
import { ScreenAim } from './view/screen-aim';
import { InterfaceSignFont } from './view/sign-font';
import { ThirdPerson } from './view/third-person';

/** The slices of a tool's preview that are meshed in one frame. */
const GHOST_SLICES = 4;
const NO_FRIENDS: readonly FriendView[] = [];
const NO_CREATURES: readonly Creature[] = [];

/** Everything that draws, and the frame that it draws into. */
export class SceneRenderer implements Frame {
  readonly camera = new Camera();
  readonly head = new CameraRig();
  readonly hostCamera = new HostCamera();
  readonly sky = new Sky();
  readonly hand = new Hand();
  readonly chunks: ChunkView;
  readonly signals: Signals;
  readonly exhibits: ExhibitView;
  readonly horizon: HorizonView;
  readonly far: FarView;
  readonly figures: Figures;
  readonly players: PlayerFigures;
  readonly thirdPerson: ThirdPerson;
  readonly screenAim: ScreenAim;
  readonly particles: Particles;
  readonly selection: Selection;
  readonly ghost: Ghost;
  readonly weather: WeatherView;
  readonly layers: readonly DrawLayer[];
  readonly textures: Readonly<Record<TextureName, Bitmap>>;
  readonly uniforms: Float32Array;
  bufferWidth = 1;
  bufferHeight = 1;
  framesPerSecond = 60;
  /** Set to draw the world without the hand or the interface, for a photo. */
  isBare = false;
  /** The look of the player's figure when they play alone. */
  ownLook = 0;
  /** The view that is drawn, which among buildings may be shorter than the quality's. */
  private view: Quality | null = null;
  private radius = 0;
  private horizonRadius = 0;
  private readonly world: World;
  private readonly atlas: Atlas;
  private readonly limiter: TownLimiter;
  private readonly block = new Uniforms();
  private readonly vehicles = new Vehicles();
  private readonly skyState: SkyState;
  private readonly pose: HandPose = {
    look: 0,
    held: 0,
    digging: false,
    swayX: 0,
    swayY: 0,
    light: 0,
    aspect: 1,
    clock: 0,
  };

  constructor(
    { world, meshes, horizon, far, shadows, limiter }: ClientWorld,
    private readonly game: ClientGame,
    private readonly ui: Ui,
    private readonly parts: Parts,
    packTextures?: PackMedia['textures'],
  ) {
    this.world = world;
    this.limiter = limiter;
    this.chunks = new ChunkView(meshes);
    this.signals = new Signals(world);
    this.exhibits = new ExhibitView(world, new InterfaceSignFont(ui.layers));
    this.horizon = new HorizonView(horizon.tiles, meshes);
    this.far = new FarView(far.tiles, meshes);
    this.skyState = {
      hour: 0,
      underwater: false,
      inLava: false,
      detailDistance: 0,
      shadowWeights: shadows.weights,
    };
    this.figures = new Figures(world);
    this.players = new PlayerFigures(world);
    this.thirdPerson = new ThirdPerson(world, game);
    this.screenAim = new ScreenAim(world, game, this.camera);
    this.particles = new Particles(world);
    this.selection = new Selection(world);
    this.ghost = new Ghost();
    this.weather = new WeatherView(world);
    this.uniforms = this.block.values;
    this.atlas = atlasFor(packTextures);
    this.textures = {
      atlas: this.atlas.bitmap,
      glyphs: ui.layers.font.bitmap,
      shadows: shadows.bitmap,
      signals: this.signals.bitmap,
      strata: this.horizon.strata,
      clouds: this.weather.clouds.bitmap,
      roofs: this.weather.roofs.bitmap,
    };
    writeAtlasUniforms(this.block, this.textures.atlas);
    const batches = [this.sky, this.hand, this.particles, this.selection, ui.layers.hotbar, ui.layers.panels];
    this.layers = [
      meshes.solidLayer,
      meshes.waterLayer,
      this.signals.layer,
      this.exhibits.batch.layer,
      this.ghost.layer,
      this.weather.layer,
      this.horizon.layer,
      this.far.builds,
      this.far.halos,
      this.figures.layer,
      this.players.layer,
      ui.layers.labelPainter.batch.layer,
    ]
      .concat(batches.map(({ batch }) => batch.layer))
      .sort((a, b) => LAYER_NAMES.indexOf(a.name) - LAYER_NAMES.indexOf(b.name));
  }

  /** The screen is in CSS pixels. */
  configure(width: number, height: number, devicePixelRatio: number, quality: Quality): void {
    const ratio = Math.min(devicePixelRatio, quality.pixelRatio);
    this.bufferWidth = Math.max(1, Math.round(width * ratio));
    this.bufferHeight = Math.max(1, Math.round(height * ratio));
    this.block.set(UNIFORM.screen, width, height, this.bufferWidth, this.bufferHeight);
    this.camera.aspect = width / height;
    this.horizonRadius = quality.horizon;
    this.weather.detail = quality.weather;
  }

  /** Whether the camera is away from the player's eyes. With the player or creatures off, ours has no figure to follow. */
  get isThirdPerson(): boolean {
    const { parts } = this;
    const { settings, facesCamera } = this.ui.screens;
    return (
      parts.camera !== 'own' || ((settings.thirdPerson || facesCamera) && parts.player && parts.creatures)
    );
  }

  placeCamera(): void {
    const { camera, game } = this;
    camera.worldHeight = this.world.height;
    if (this.parts.camera === 'own') {
      this.head.carry(camera, game.player.movement, game.blend, game.online?.predictor.body.offset);
      if (this.isThirdPerson) this.thirdPerson.carry(camera);
    } else {
      this.hostCamera.carry(camera);
      this.thirdPerson.follow();
    }
  }

  /** Advances the animations that the rules know nothing of by `seconds`, and rebuilds the draw lists. */
  draw(seconds: number, digging: boolean, showsTarget: boolean): void {
    const { camera, parts, layers } = this;
    const { player, targeting, simulation, blend } = this.game;
    const { circuits, creatures, drops } = simulation.systems;
    const target = showsTarget ? targeting.target : null;
    for (let i = 0; i < layers.length; i++) layers[i].clear();
    this.followView();
    this.weather.update(seconds, simulation.environment, camera);
    // The streamer's centre may trail the camera, so without a horizon sight stops short of the radius.
    camera.sight = parts.horizon ? this.horizonRadius : (this.radius - 1) * 16;
    this.writeUniforms(seconds);
    this.particles.update(seconds);
    this.atlas.prepareModelTiles();

    if (parts.chunks) this.chunks.draw(camera, this.radius + 2);
    if (parts.chunks) this.exhibits.draw(camera, simulation.systems.exhibits, seconds === 0);
    if (parts.chunks) this.signals.draw(camera, circuits.board, seconds > 0 ? 1 : Infinity);
    if (parts.horizon && (this.chunks.seesHorizon || !parts.chunks) && !this.skyState.underwater) {
      this.horizon.draw(camera);
      if (seconds === 0) this.far.refresh(camera, true);
      this.far.draw(camera, this.uniforms[UNIFORM.sun + 3] > 0);
    }
    if (parts.creatures) this.figures.draw(camera, creatures, drops, blend, this.placeVehicles(seconds));
    if (parts.creatures) this.drawPlayers(seconds);
    if (parts.particles) this.particles.draw(camera);
    if (parts.sky) this.sky.batch.draw();
    if (parts.sky && !this.skyState.underwater) this.weather.draw(camera, seconds === 0);
    if (this.isBare) return;
    if (!this.ui.screens.showsHand) return this.ui.draw();
    if (parts.selector)
      this.selection.draw(
        camera,
        target,
        player.interaction.progress,
        showsTarget ? targeting.ledge : null,
        this.ui.inspector.report,
      );
    if (parts.selector)
      this.ghost.draw(camera, this.block, player.toolbox, target, seconds > 0 ? GHOST_SLICES : Infinity);
    // The hand is hidden while a tool is in use, so that it does not cover the preview, and in a race.
    if (parts.hand && player.toolbox.tool === 'hand' && !this.isThirdPerson && !this.game.driver)
      this.drawHand(seconds, digging);
    const own = this.isThirdPerson ? this.thirdPerson : null;
    this.ui.draw({
      camera,
      world: this.world,
      own,
      creatures: parts.creatures ? creatures.list : NO_CREATURES,
    });
  }

  /** Does a slice of the mapping that the weather needs. False if there is none. */
  stepWeather(): boolean {
    return this.weather.step(this.game.simulation.environment, this.camera, this.horizonRadius);
  }

  /** Points `ray` at what is at a point of the screen. In the third-person view that also moves its origin to the eye. */
  aim(screenX: number, screenY: number, ray: Ray): void {
    if (!this.isThirdPerson) return this.camera.aim(screenX, screenY, ray);
    // The crosshair looks through whatever lies between the camera and the player, such as tall grass.
    const { thirdPerson, camera } = this;
    const toEye = this.parts.camera === 'own' ? thirdPerson.chase.distance : thirdPerson.distanceFrom(camera);
    this.screenAim.fromEye(screenX, screenY, screenX === 0 && screenY === 0 ? toEye : 0, toEye, ray);
  }

  /** The player's own hand swings, in either view. */
  swing(): void {
    this.hand.swing();
    this.thirdPerson.swings++;
  }

  /** `player` is an id. */
  wave(player: string): void {
    const friend = this.game.online?.friends.find(({ profile }) => profile.id === player);
    if (friend) this.players.animatorOf(friend).wave();
    else if (player === this.game.player.id) this.players.own.wave();
  }

  total(measure: (layer: DrawLayer) => number): number {
    return this.layers.reduce((sum, layer) => sum + measure(layer), 0);
  }

  private followView(): void {
    const { view } = this.limiter;
    if (view === null || view === this.view) return;
    this.view = view;
    this.radius = view.radius;
    this.skyState.detailDistance = nearestOutside(view.detailRadius);
  }

  private writeUniforms(seconds: number): void {
    const { camera, skyState, world } = this;
    const x = Math.floor(camera.worldX);
    const z = Math.floor(camera.worldZ);
    skyState.hour = this.game.hour;
    this.pose.clock = animationClock(skyState.hour, this.game.simulation.environment.rules.dayLength);
    const around = world.getBlock(x, Math.floor(camera.y), z);
    skyState.underwater =
      (IS_FLUID[around] !== 0 && IS_FLUID[world.getBlock(x, Math.floor(camera.y + WATER_DIP), z)] !== 0) ||
      isSubmergedBlock(world, x, Math.floor(camera.y), z);
    skyState.inLava = around === LAVA;
    camera.writeUniforms(this.block, this.pose.clock);
    this.sky.writeUniforms(this.block, camera, skyState);
    this.writeWeatherUniforms(seconds);
  }

  private writeWeatherUniforms(seconds: number): void {
    const { block, camera } = this;
    const { player, online, simulation } = this.game;
    const held = this.parts.player ? player.inventory.held : AIR;
    this.weather.writeUniforms(block, camera, simulation.environment, seconds, this.sky.tunables.haze);
    writeHeldLights(block, camera, player.movement.body, held, online?.friends ?? NO_FRIENDS);
  }

  private get look(): number {
    return this.game.online?.self.look ?? this.ownLook;
  }

  private placeVehicles(seconds: number): readonly Creature[] {
    const { vehicles, thirdPerson } = this;
    const { player, content, online } = this.game;
    const friends = online?.friends ?? NO_FRIENDS;
    vehicles.list.length = 0;
    if (player.movement.steed || player.movement.gliding) {
      thirdPerson.follow();
      vehicles.add(thirdPerson, content.creatures, seconds);
    }
    for (let i = 0; i < friends.length; i++) vehicles.add(friends[i], content.creatures, seconds);
    return vehicles.list;
  }

  private drawPlayers(seconds: number): void {
    const { camera, thirdPerson, isThirdPerson } = this;
    const { isPhotoMode, facesCamera } = this.ui.screens;
    thirdPerson.look = this.look;
    const isOwnCamera = this.parts.camera === 'own';
    const showsFigure = isOwnCamera ? isThirdPerson : this.hostCamera.showsPlayer;
    if (showsFigure)
      thirdPerson.update(camera, seconds, isOwnCamera && !isPhotoMode && !this.isBare, facesCamera);
    this.players.draw(
      camera,
      this.game.online?.friends ?? NO_FRIENDS,
      showsFigure ? thirdPerson : null,
      seconds,
      this.ui.layers.overlay?.ghosts ?? NO_FRIENDS,
    );
  }

  private drawHand(seconds: number, digging: boolean): void {
    const { pose, camera, head } = this;
    const { inventory, movement } = this.game.player;
    // A glider is drawn overhead while it is in use.
    pose.held = movement.gliding && ITEMS[inventory.held].glider ? AIR : inventory.held;
    pose.look = this.look;
    pose.digging = digging;
    pose.swayX = head.swayX;
    pose.swayY = head.swayY;
    pose.light = this.world.getLight(
      Math.floor(camera.worldX),
      Math.floor(camera.y),
      Math.floor(camera.worldZ),
    );
    pose.aspect = camera.aspect;
    this.hand.draw(seconds, pose, this.block);
  }
}
