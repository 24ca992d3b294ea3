// What the game can ask of the browser. `Host` in src/web/host.rs is the other side.

import { catchBack } from './back.js';
import { copy, paste } from './clipboard.js';
import { pickFile, saveFile } from './files.js';
import { showLanguage } from './language.js';
import { forgetLink, shareable } from './link.js';
import { element } from './page.js';
import { play } from './sound.js';
import { canInstall, install, takeStorageWarning } from './storage.js';

/** @param {() => import('./snake.js').WebGame} game */
export function makeHost(game) {
  const safeArea = getComputedStyle(element('#safe-area', HTMLElement));
  const themeColour = element('meta[name=theme-color]', HTMLMetaElement);
  let background = '';

  return {
    play,
    saveFile,
    showLanguage,
    forgetLink,
    canInstall,
    install,
    paste: () => paste(game()),
    pickFile: () => pickFile(game()),
    takeStorageWarning: () => takeStorageWarning(() => game().wake()),
    locales: () => [...navigator.languages, navigator.language],
    hasLab: () => document.querySelector('#lab') !== null,
    // Not at once: leaving the page asks the game to save, and the game is in the middle of a frame.
    openLab: () => setTimeout(() => location.assign(element('#lab', HTMLLinkElement).href)),
    hasTouch: () => matchMedia('(pointer: coarse)').matches,

    /** @param {number} millis iOS cannot vibrate. */
    vibrate: (millis) => navigator.vibrate?.(millis),

    /** @param {string} edge */
    inset: (edge) => parseFloat(safeArea.getPropertyValue(`padding-${edge}`)) || 0,

    /** @param {string} code */
    share: (code) => copy(game(), shareable(code)),

    /** @param {string} text */
    copy: (text) => copy(game(), text),

    /** @param {boolean} isWanted */
    catchBack: (isWanted) => catchBack(isWanted, () => game().goBack()),

    /** An iPhone has no full screen, but an installed app fills it anyway. */
    toggleFullScreen() {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen?.();
      change?.catch(() => {});
    },

    /**
     * Gives the browser's bars the colour of the game's theme.
     * @param {number[]} channels red, green and blue, from 0 to 1
     */
    painted(...channels) {
      const colour = `rgb(${channels.map((channel) => Math.round(channel * 255)).join(', ')})`;
      if (colour === background) return;
      if (!background) liftCover();
      background = themeColour.content = document.documentElement.style.background = colour;
    },
  };
}
