// A phone's Back button closes a menu or pauses the game, and leaves the app only when there is neither.

/** @type {{ destroy(): void } | undefined} */
let watcher;

/**
 * Without `CloseWatcher`, Back leaves the page as usual. The game is saved either way.
 * @param {boolean} isWanted
 * @param {() => void} goBack
 */
export function catchBack(isWanted, goBack) {
  const CloseWatcher = Reflect.get(window, 'CloseWatcher');
  if (!isWanted) {
    watcher?.destroy();
    watcher = undefined;
  } else if (!watcher && CloseWatcher) {
    const onclose = () => {
      watcher = undefined;
      goBack();
    };
    watcher = Object.assign(new CloseWatcher(), { onclose });
  }
}
