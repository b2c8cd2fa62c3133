/** The editor makes this module and its types, which the types on npm lack. */
declare module 'cc/env' {
  export const EDITOR: boolean;
  /** True when the game was started by the editor's Play button. */
  export const PREVIEW: boolean;
  /** True in the editor's scene view, and false while it plays the game. */
  export const EDITOR_NOT_IN_PREVIEW: boolean;
}
