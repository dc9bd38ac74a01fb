// The Install button, shown only where the browser offers to install.
import { byId } from '../startup/elements.js';

/** @returns {void} */
export function offerInstall() {
  const [button, help] = [byId('install'), byId('install-help')];

  /** @param {boolean} offered */
  function showButton(offered) {
    const hadFocus = [button, help].some((control) => control === document.activeElement);
    [button.hidden, help.hidden] = [!offered, offered];
    if (hadFocus) (offered ? button : help).focus();
  }

  addEventListener('beforeinstallprompt', (event) => {
    const offer = /** @type {Event & {prompt: () => Promise<unknown>}} */ (event);
    offer.preventDefault();
    showButton(true);
    button.onclick = () => {
      // An offer can be used only once.
      offer.prompt().catch(() => {});
      showButton(false);
    };
  });
  // The installed app's own window hides both through the CSS.
  addEventListener('appinstalled', () => {
    if (button.matches(':focus') || help.matches(':focus')) byId('main').focus({ preventScroll: true });
    button.hidden = help.hidden = true;
  });
}
