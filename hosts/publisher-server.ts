/**
 * The server of the builds that are made without the editor, such as `https://play.example.com`. In the editor it is
 * GameRoot's `server` property. With none, the game is played alone. docs/wechat.md has the domains to list for WeChat.
 */
export const PUBLISHER_SERVER = '';
