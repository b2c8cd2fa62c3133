import type { Reply } from './files';

/** Each is a folder in assets/bundles: an Asset Bundle in Cocos, and a subpackage on WeChat. */
export const BUNDLE_NAMES = [
  'importers',
  'example',
  'garden',
  'map',
  'online',
  'wilds',
  'blueprints',
  'diagnostics',
] as const;
export type BundleName = (typeof BUNDLE_NAMES)[number];

/** Those that each make an example world. `example` is the one about circuits. */
export type ExampleName = Extract<BundleName, 'example' | 'garden'>;

/** Fetches a bundle and runs its scripts. A call after a failure must fetch it again. */
export type LoadBundle = (name: BundleName, reply: Reply<void>) => void;
