// Taps made before the wasm: drawn as pending, then played as ordinary ones or sent to the server.

const page = document.documentElement;
/** The digits of each winning line, from the server. */
const LINES = document.currentScript?.dataset.lines?.split(' ') ?? [];

/** @type {(button: Element) => boolean} */
const isSquare = (button) => button.matches('[role=gridcell]');

/** The drawings of the nine squares. @type {() => Element[]} */
const drawings = () => [...document.querySelectorAll('.board g')];

/** @type {(mark: string) => boolean} */
function hasLine(mark) {
  const held = drawings().map((drawing) => drawing.matches(`.${mark}, [data-pending=${mark}]`));
  return LINES.some((line) => [...line].every((digit) => held[Number(digit) - 1]));
}

/** @returns {void} */
const erase = () => drawings().forEach((drawing) => drawing.removeAttribute('data-pending'));

export class KeptTaps {
  /** @type {(HTMLButtonElement | HTMLInputElement)[]} */
  buttons = [];
  /** What the wasm is to be told once it has started. @type {(() => void)[]} */
  replays = [];
  /** Whether two players would go on with a match's round, which the server did not draw. */
  resumesMatch = false;
  /**
   * The marks that further taps may place, in turn. The server's `data-turns` gives the first value.
   * @type {string | undefined}
   */
  turns;

  /**
   * For an empty board whose players are not those that the server named.
   * @param {string} turns
   */
  assume(turns) {
    this.turns = turns;
    page.dataset.guessed = '';
  }

  /** @param {HTMLButtonElement} button */
  add(button) {
    const changesNothing = button.ariaPressed === 'true' && !('guessed' in page.dataset);
    if ('stale' in page.dataset || changesNothing) return;
    if (!isSquare(button) || button.form?.matches('.just-finished')) this.leaveTable(button);
    else if (!this.place(button)) return;
    this.buttons.push(button);
    this.replays.push(() => button.click());
    page.dataset.kept = '';
  }

  /**
   * It starts a new round, which is the player's to open only as X.
   * @param {HTMLInputElement} field
   */
  chooseOpponent(field) {
    const opens = new FormData(field.form ?? undefined).get('you') === 'x';
    if (!opens || document.querySelector('.board :is(.x, .o, [data-pending])')) page.dataset.stale = '';
    erase();
    this.assume('x');
    this.buttons.push(field);
  }

  /**
   * @param {HTMLButtonElement} square
   * @returns {boolean} Whether it took a mark.
   */
  place(square) {
    const turns = this.turns ?? square.form?.dataset.turns ?? '';
    const drawing = drawings()[Number(square.value.at(-1)) - 1];
    if (!turns || drawing.hasAttribute('data-pending')) return false;
    drawing.setAttribute('data-pending', turns[0]);
    this.turns = hasLine(turns[0]) ? '' : turns.slice(1);
    return true;
  }

  /**
   * Only the game knows where a control leads, but for the modes that leave an empty board to a person.
   * @param {HTMLButtonElement} control
   */
  leaveTable(control) {
    erase();
    this.turns = this.resumesMatch ? undefined : control.dataset.turns;
    if (!this.turns || 'guessed' in page.dataset || document.querySelector('.board :is(.x, .o)'))
      page.dataset.stale = '';
    for (const side of control.closest('.switch')?.children ?? [])
      side.ariaPressed = String(side === control);
  }

  /** @returns {void} */
  clear() {
    // By then the game has drawn its own marks.
    requestAnimationFrame(erase);
    delete page.dataset.kept;
  }

  /** @returns {void} */
  submit() {
    const start = Math.max(
      0,
      this.buttons.findLastIndex((button) => !isSquare(button)),
    );
    const [button, ...squares] = this.buttons.slice(start);
    if (!button?.form) return;
    const submitter = button.type === 'radio' ? null : button;
    const query = new URLSearchParams(/** @type {any} */ (new FormData(button.form, submitter)));
    const digits = squares.map((square) => square.value.at(-1)).join('');
    if (digits) query.set('moves', (query.get('moves') ?? '') + digits);
    // Back may bring this very page to life again.
    addEventListener('pagehide', erase);
    location.search = String(query);
  }
}
