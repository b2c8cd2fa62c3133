import type { Platform } from '../ports/platform';
import type { GameEvent } from '../protocol/events';
import type { RulesObserver } from '../protocol/happenings';
import { OWNER } from '../protocol/player-constants';
import { fromOneLine, LONGEST_PET_NAME, LONGEST_SIGN, toOneLine } from '../protocol/sign-text';
import type { SimulationListener } from '../sim/simulation';
import type { Ui } from '../ui/ui';
import type { Place } from '../voxel/coordinates';
import type { ClientGame } from './client-game';
import type { Parts } from './parts';
import type { SceneRenderer } from './scene-renderer';
import type { Soundscape } from './sound/soundscape';
import type { ClientWorld } from './streaming/client-world';
import type { WorldManager } from './worlds/world-manager';
import type { WorldReporter } from './worlds/world-reporter';

/** Most of these are made after the game, so none may be kept. */
interface Outlets {
  readonly platform: Platform;
  readonly game: ClientGame;
  readonly worlds: WorldManager;
  readonly parts: Parts;
  readonly renderer: SceneRenderer;
  readonly sounds: Soundscape;
  readonly ui: Ui;
  readonly reporter: WorldReporter;
  readonly clientWorld: ClientWorld;
  readonly scriptEvents: RulesObserver;
}

/** Turns what the simulation reports into particles, sounds, notices and screens. */
export function createFeedback(session: Outlets): SimulationListener {
  return {
    event(event, to): void {
      if (to === null || to === OWNER) present(event, session);
    },
    ruleFailed(error): void {
      session.platform.warn(error.stack ?? error.message);
      session.ui.notify('ruleFailed');
    },
    allows: (action, details) => session.scriptEvents.allows(action, details),
    happened: (name, details) => session.scriptEvents.happened(name, details),
    operationFailed: (error) => session.reporter.failed(error),
    readFailed: (error) => session.reporter.failed(error),
    landmarksChanged: (cx, cz) => session.clientWorld.horizon.invalidate(cx, cz),
  };
}

function present(event: GameEvent, { parts, renderer, sounds, ui, game, worlds }: Outlets): void {
  switch (event.type) {
    case 'broke':
      if (parts.particles) renderer.particles.burst(event.at.x, event.at.y, event.at.z, event.block);
      sounds.broke(event.at, event.block);
      return ui.blockBroken();
    case 'built':
      return sounds.built(event.at, event.block);
    case 'placed':
      renderer.swing();
      sounds.placed(event.block);
      return ui.blockPlaced(event.block);
    case 'swung':
      renderer.swing();
      return sounds.vibrate();
    case 'waved':
      renderer.wave(event.player);
      return ui.screens.activity.heard(event);
    case 'said':
    case 'pointed':
      sounds.heard(event.type === 'said' ? 'pickup' : 'chime', 0.5);
      return ui.screens.activity.heard(event);
    case 'message':
      return ui.notify(event.message);
    case 'text':
      return ui.showText(event.text);
    case 'sound':
      return sounds.heard(event.noise, event.volume);
    case 'soundAt':
      return sounds.heardAt(event.noise, event.at);
    case 'note':
      return sounds.played(event.pitch, event.at);
    case 'exploded':
      if (parts.particles) renderer.particles.explode(event.at.x, event.at.y, event.at.z);
      return sounds.exploded(event.at);
    case 'containerOpened':
      return ui.screens.open('container', { at: event.at });
    case 'signOpened':
      return askForSign(game, ui, event.at);
    case 'worldSwitched':
      worlds.current?.saver.saveSoon();
      return ui.rebuild();
    case 'placeFound':
      sounds.discovered();
      return ui.layers.placeTitle.show(event.kind, event.name[ui.screens.settings.language]);
    case 'tradeOpened':
      return ui.screens.open('trade');
    case 'talk':
      // Whoever has moved on to another screen meanwhile is left there.
      if (event.talk && (ui.screens.isAt('play') || ui.screens.isAt('talk')))
        ui.screens.open('talk', event.talk);
      else if (ui.screens.isAt('talk')) ui.screens.open('play');
      return;
    case 'nameAsked':
      return askForName(game, ui, event.creature);
    case 'gauge':
      return ui.layers.gauge.show(event.label[ui.screens.settings.language], event.share);
    case 'puff':
      if (parts.particles) renderer.particles.puff(event.at, game.content.blockId(event.of));
      return;
    case 'partHandled':
      return ui.partHandled(event.at);
  }
}

function askForSign(game: ClientGame, ui: Ui, at: Place): void {
  const { simulation } = game;
  const before = toOneLine(simulation.systems.exhibits.at(at)?.text ?? '');
  ui.input.releaseAll();
  ui.screens.askText('signPrompt', before, 2 * LONGEST_SIGN, (typed) => {
    // The answer may come after the world has been left. One that is unchanged must not wipe words that are hidden here.
    if (game.isOpen && game.simulation === simulation && typed !== before)
      game.send({ type: 'writeSign', at, text: fromOneLine(typed) });
  });
}

function askForName(game: ClientGame, ui: Ui, creature: number): void {
  const { simulation } = game;
  const before = simulation.systems.creatures.find(creature)?.name ?? '';
  ui.input.releaseAll();
  ui.screens.askText('namePrompt', before, 2 * LONGEST_PET_NAME, (name) => {
    if (game.isOpen && game.simulation === simulation && name !== before)
      game.send({ type: 'nameCreature', creature, name });
  });
}
