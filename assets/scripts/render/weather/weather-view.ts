import type { Environment } from '../../sim/environment';
import type { World } from '../../voxel/world';
import type { Camera } from '../camera';
import { DrawLayer } from '../layer';
import type { Uniforms } from '../shaders/uniforms';
import { WEATHER_MATERIAL } from '../shaders/weather';
import { type AirState, writeAirUniforms } from '../sky/air';
import { CloudMap } from '../sky/cloud-map';
import { Ambience, approach, easing } from './ambience';
import { Motes } from './motes';
import { Precipitation } from './precipitation';
import { RoofMap } from './roof-map';

/** Seconds in which the sea of cloud fades two thirds of the way in, once it has been mapped. */
const CLOUD_EASE = 0.8;
/** By `detail`. */
const DETAILS = [
  { cloudSteps: 2, dropsPerColumn: 2, motes: 0.5 },
  { cloudSteps: 3, dropsPerColumn: 3, motes: 1 },
  { cloudSteps: 4, dropsPerColumn: 5, motes: 1 },
];

/** Draws the air and the weather. In Classic land with the weather off it does no sliced work and draws nothing. */
export class WeatherView {
  readonly layer = new DrawLayer('weather', WEATHER_MATERIAL);
  readonly ambience: Ambience;
  readonly clouds = new CloudMap();
  readonly roofs: RoofMap;
  /** `Quality.weather`. */
  detail = 1;
  private readonly motes: Motes;
  private readonly precipitation: Precipitation;
  private readonly air: AirState = { hour: 0, isPainted: false, haze: 1, cloudSea: 0, cloudSteps: 1 };
  /** The environment whose weather is on, if any. */
  private watched: Environment | null = null;

  constructor(world: World) {
    this.ambience = new Ambience(world);
    this.motes = new Motes(this.layer);
    this.roofs = new RoofMap(world, (strip, chunk, x, z) =>
      this.motes.survey(strip, chunk, x, z, this.roofs.bitmap.pixels),
    );
    this.precipitation = new Precipitation(this.layer, this.roofs);
  }

  update(seconds: number, { weather, hour, landscape }: Environment, camera: Camera): void {
    this.ambience.update(seconds, weather, hour, camera, landscape);
  }

  /** Does a slice of the mapping of roofs and clouds. `sight` is in blocks. False if there is none. */
  step(environment: Environment, camera: Camera, sight: number): boolean {
    const { weather, landscape } = environment;
    const watched = weather.isOn ? environment : null;
    if (watched !== this.watched) this.roofs.reset();
    this.watched = watched;
    if (watched) this.roofs.follow(camera.worldX, camera.worldZ);
    if (watched || landscape.biomeAt) this.clouds.follow(landscape, camera.worldX, camera.worldZ, sight);
    return (watched !== null && this.roofs.step()) || this.clouds.step();
  }

  /** Call after the sky has written its own. `haze` is the sky's tunable. */
  writeUniforms(
    uniforms: Uniforms,
    camera: Camera,
    environment: Environment,
    seconds: number,
    haze: number,
  ): void {
    const { air, clouds } = this;
    const { landscape, hour } = environment;
    air.hour = hour;
    air.haze = haze;
    air.isPainted = landscape.biomeAt !== undefined;
    air.cloudSea =
      air.isPainted && clouds.shows(landscape) ? approach(air.cloudSea, 1, easing(seconds, CLOUD_EASE)) : 0;
    air.cloudSteps = DETAILS[this.detail].cloudSteps;
    writeAirUniforms(uniforms, camera, this.ambience, air);
    // Only fallen snow reads this texture, so in other weather it is not uploaded.
    if (this.ambience.precipitation > 0) this.roofs.bitmap.version = this.roofs.version;
  }

  draw(camera: Camera, atOnce: boolean): void {
    const { ambience, precipitation } = this;
    const { dropsPerColumn, motes } = DETAILS[this.detail];
    if (this.watched === null) return precipitation.release();
    this.motes.draw(ambience.fireflies > 0, motes);
    if (ambience.precipitation === 0) return precipitation.release();
    if (ambience.underground === 1) return;
    precipitation.draw(Math.floor(camera.worldX), Math.floor(camera.worldZ), dropsPerColumn, atOnce);
  }
}
