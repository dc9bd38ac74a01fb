// The Full screen button of a page with a board.

/** @returns {void} */
export function offerFullScreen() {
  const button = document.getElementById('full-screen');
  if (!button) return;
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen()
    ).catch(() => {});
  document.onfullscreenchange = () => (button.ariaPressed = String(Boolean(document.fullscreenElement)));
}
