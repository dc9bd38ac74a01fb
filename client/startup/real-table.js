// Tells whether the board that the server drew is the one that the wasm will take over.
// fixtures/cases/real-table.json tests both.

/** One of those keys, however it is escaped, but not a tracking tag such as `utm_source=youtube`. */
const CHOOSES_A_BOARD = /(^|\W|%\w\w|u0026)(moves|first|you|vs|puzzle)(=|\+|%)/i;

/**
 * @param {'localStorage' | 'sessionStorage'} area
 * @param {string} name
 * @returns {any} Nothing where the game would find nothing: storage that is blocked, empty or damaged.
 */
function saved(area, name) {
  try {
    return JSON.parse(window[area][`tictactoe.${name}`]);
  } catch {
    return undefined;
  }
}

/** At any game or puzzle. @returns {boolean} */
export function hasPlayed() {
  try {
    return Object.keys(window.localStorage).some((key) =>
      /^tictactoe\b.*\.(score|results|history|puzzles|practice|daily|lessons)$/.test(key),
    );
  } catch {
    return false;
  }
}

/** Whether a classic match has a round for two players to go on with. @returns {boolean} */
function hasMatchRound() {
  const { target, round } = saved('localStorage', 'match') ?? {};
  return Boolean(target && (round?.moves || round?.first === 'o'));
}

/**
 * Tells `kept` whose turns they are, where the tab or the settings have other players than the server drew.
 * @param {import('./kept-taps.js').KeptTaps} kept
 * @param {{opponent: string, you: string}} drawn
 * @returns {boolean} Whether the board is empty, and a person opens.
 */
function playStartsAfresh(kept, drawn) {
  const game = saved('sessionStorage', 'round');
  const { moves, first = 'x' } = game?.round ?? {};
  const players = (game ?? saved('localStorage', 'settings'))?.players;
  const { mode, opponent, you } = { ...drawn, ...players };
  if (moves || (mode === 'computer' ? first !== you : kept.resumesMatch)) return false;
  if (mode === 'human') kept.assume((first === 'o' ? 'ox' : 'xo').repeat(5).slice(0, 9));
  else if (opponent !== drawn.opponent || you !== drawn.you) kept.assume(you);
  return true;
}

/**
 * Whether taps on the board that the server drew will mean the same to the wasm.
 * @param {DOMStringMap} rendered The island's `name`, the `query` that it was rendered for,
 * `linked` if that query chose its board, and the default `players`.
 * @param {import('./kept-taps.js').KeptTaps} kept
 * @returns {boolean}
 */
export function showsRealTable({ name, query, linked, players = '{}' }, kept) {
  const asked = location.search.slice(1);
  // A cached or exported page was rendered without its query.
  if (asked !== query && CHOOSES_A_BOARD.test(asked)) return false;
  const isLinked = linked !== undefined;
  if (name === 'play') {
    kept.resumesMatch = hasMatchRound();
    return isLinked
      ? !(kept.resumesMatch && /human/i.test(asked))
      : playStartsAfresh(kept, JSON.parse(players));
  }
  if (name === 'history') return !hasPlayed();
  if (name === 'analysis') return true;
  return !saved('sessionStorage', 'attempt') && (isLinked || !saved('localStorage', 'puzzles'));
}
