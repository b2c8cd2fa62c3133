/** The editor makes this module and its types, which the types on npm lack. */
declare module 'cc/env' {
  export const EDITOR: boolean;
  /** True in the editor's scene view, and false while it plays the game. */
  export const EDITOR_NOT_IN_PREVIEW: boolean;
}
