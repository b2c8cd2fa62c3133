import { fromRoot, readJson } from '../../tools/paths';

/** The project's scene, with properties changed on the components of the named nodes. */
export function sceneWith(changes = {}) {
  const scene = readJson<Record<string, never>[]>(fromRoot('assets/scenes/main.scene'));
  for (const [name, properties] of Object.entries(changes))
    Object.assign(componentOf(scene, name), properties);
  return scene;
}

/** Each component is the first on the node of its name, but for `VoxelWorld`, which stands beside `GameRoot`. */
export function componentOf(scene, name) {
  const [node, index] = name === 'VoxelWorld' ? ['GameRoot', 1] : [name, 0];
  return scene[scene.find((object) => object._name === node)._components[index].__id__];
}
