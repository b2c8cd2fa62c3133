import { fromRoot, readJson } from '../../tools/paths';

/** The project's scene, with properties changed on the components of the named nodes. */
export function sceneWith(changes = {}) {
  const scene = readJson<Record<string, never>[]>(fromRoot('assets/scenes/main.scene'));
  for (const [name, properties] of Object.entries(changes))
    Object.assign(componentOf(scene, name), properties);
  return scene;
}

export function componentOf(scene, name) {
  return scene[scene.find((object) => object._name === name)._components[0].__id__];
}
