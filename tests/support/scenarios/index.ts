/** Every host runs each function that is exported here, as `(lab, target)`. */
export { buildingScenarios } from './building';
export { bundleScenarios } from './bundles';
export { circuitScenarios } from './circuits';
export { controlScenarios } from './controls';
export { drawingScenarios } from './drawing';
export { menuScenarios } from './menus';
export { platformScenarios } from './platform';
export { sharingScenarios } from './sharing';
export { survivalScenarios } from './survival';
export { webPageScenarios } from './web-page';
