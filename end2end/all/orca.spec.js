// What the real Orca screen reader says.
import { CLASSIC_LESSONS } from '../support/lessons.js';
import { ULTIMATE } from '../support/rounds.js';
import { expect, test as base } from '../support/test.js';
import { startDesktop } from './desktop.js';
import { startOrca } from './orca.js';

const test = base.extend({
  /** Opens a page under Orca and tabs to its board. */
  onBoard: async ({ server }, use) => {
    const desktop = await startDesktop();
    await use(async (path, size = 3) => {
      const orca = await startOrca(desktop, server.url + path);
      expect(await orca.tabTo(/^(Board|Tablero)/)).toContain(`table with ${size} rows ${size} columns`);
      expect(orca.mode()).toBe('Focus mode');
      return orca;
    });
    await desktop.stop();
  },
});

/** Orca's own words on where the focus has gone. */
const PLACE = /^(row \d|column \d|row \d column \d)\.$/;

test('a whole round, with a refusal, a hint, an undo and the board read out', async ({ onBoard }) => {
  // Perfect has only one best reply to each of these moves.
  const orca = await onBoard('/?vs=perfect');
  await orca.says(
    '1',
    '1, top left, X.',
    PLACE,
    'X played top left. Computer’s turn.',
    'O played center. Your turn.',
  );
  await orca.says('1', 'Top left is taken by X. Your turn.');
  await orca.says('1', 'Top left is taken by X. Your turn.');
  await orca.says('Right', '2, top middle, empty.', PLACE);
  const secondMove = ['X played top middle. Computer’s turn.', 'O played top right. Your turn.'];
  await orca.says('Return', ...secondMove);
  await orca.says(
    'u',
    'Took back your move and the reply. Your turn. With help, this round won’t go on your record.',
  );
  await orca.says('space', ...secondMove);
  await orca.says('h', 'Hint. Your turn. Bottom left blocks O’s line.');
  await orca.says(
    'b',
    'Top row: X, X, O. Middle row: empty, O, empty. Bottom row: empty, empty, empty. Your turn.',
  );
  await orca.says(
    '9',
    '9, bottom right, X.',
    PLACE,
    'X played bottom right. Computer’s turn.',
    'O played bottom left, completing the diagonal from top right. Computer wins. Press Enter to play again. ' +
      'Move 5: you played bottom right and missed a block. Bottom left would have drawn. ' +
      'You had help, so it’s not on your record. Against Perfect: won 0, lost 1, drawn 0. Too hard? Try Easy',
  );
  await orca.says('Left', '8, bottom middle, empty.', PLACE);
});

test('a first win is told once, with its stamp and its score', async ({ onBoard }) => {
  const orca = await onBoard('/?vs=rulebook');
  const reply = async (key) => (await orca.press(key, /^O played/, 100)).at(-1);
  await reply('1');
  const [fork, wins] = (await reply('9')).includes('top right') ? ['7', '48'] : ['3', '62'];
  const win = /middle (left|right)/.test(await reply(fork)) ? wins[1] : wins[0];
  const said = (await orca.press(win, /You win!/)).filter((phrase) => !/^(\d,|row|column)/.test(phrase));
  expect(said).toEqual([
    expect.stringMatching(
      /^X played [^.]+\. You win! [^.]+\. Your first win against Rulebook earns a stamp! Against Rulebook: won 1, lost 0, drawn 0\.$/,
    ),
  ]);
});

test('stepping through a review', async ({ onBoard }) => {
  const orca = await onBoard('/?vs=human&moves=1593748');
  await orca.tabTo(/^Review link/);
  await orca.press('Return', /Finished loading/);
  await orca.tabTo(/^Board/);
  await orca.says('p', 'O played center. X’s turn. Best play leads to a draw.');
  await orca.says(
    'n',
    'X played bottom right. O’s turn. Move 4: O played top right and allowed a fork. Any edge would have drawn.',
  );
  await orca.says('Up', '2, top middle, empty, draw in 3, better.', PLACE);
});

test('Think deeper is stopped by key, says what it found, and steps through a line', async ({ onBoard }) => {
  const orca = await onBoard('/ultimate/analysis?moves=55', 9);
  await orca.tabTo(/^More/);
  await orca.press('Return', /^More/);
  await orca.tabTo(/^Think deeper/);
  // Each new depth writes to Orca's log, so that is never silent for long.
  await orca.press('Return', /^Stop/, 50);
  await orca.press('Return', /Stopped at depth \d+\. Best: 5\d, \d\d% for [XO]\./);
  await orca.tabTo(/^\d\d% for [XO] 5\d/);
  await orca.press('Return', /^O played/);
});

/** Presses each key in turn, and gives what was said of the last. */
async function playAll(orca, keys) {
  let heard;
  for (const key of keys) heard = await orca.press(key, / played /, 100);
  return heard.find((phrase) => phrase.includes(' played '));
}

test('a whole round of Vanishing', async ({ onBoard }) => {
  const orca = await onBoard('/vanishing?vs=human');
  expect(await playAll(orca, '1524693')).toBe(
    'X played top right. X on top left has gone. O’s turn. O on center is about to go.',
  );
  expect(await playAll(orca, '718')).toMatch(/^O played bottom middle.* O wins!/);
});

test('a whole round of Reverse, and Read board one Tab after it', async ({ onBoard }) => {
  const orca = await onBoard('/reverse?vs=human');
  expect(await playAll(orca, '14253')).toMatch(/O wins!.*X made three in a row, and that loses/);
  await orca.press('Tab', /^Read board/);
  await orca.press('Return', /^Top row: X, X, X/);
});

test('a whole round on a big board, by arrows', async ({ onBoard }) => {
  const orca = await onBoard('/big?size=4&vs=human&moves=', 4);
  for (const key of ['Up', 'Up', 'Left', 'Left']) await orca.press(key, /./, 100);
  for (const column of 'abc') {
    expect(await playAll(orca, ['Return'])).toContain(`X played ${column}1.`);
    await orca.press('Down', /empty/, 100);
    await playAll(orca, ['Return']);
    for (const key of ['Right', 'Up']) await orca.press(key, /empty/, 100);
  }
  expect(await playAll(orca, ['Return'])).toMatch(/X wins!.*The line runs from a1 to d1/);
});

test('a whole round of Ultimate, by digits', async ({ onBoard }) => {
  const orca = await onBoard('/ultimate?vs=human', 9);
  const heard = [];
  for (const [board, square] of ULTIMATE.split('-')) {
    await orca.press(board, /Now press the square’s number/, 100);
    heard.push((await orca.press(square, / played /, 100)).filter((phrase) => phrase.includes(' played ')));
  }
  expect([heard[2], heard[12], heard[22], heard[24]]).toEqual([
    ['X played top left in the top middle board. O’s turn. O must play in the top left board.'],
    [expect.stringContaining('X played bottom middle in the middle right board. O’s turn.')],
    [
      'X played top right in the center board. X has won the center board. X threatens to win in the middle left board. ' +
        'O’s turn. O must play in the top right board.',
    ],
    [
      'X played middle left in the middle left board. X has won the middle left board. X wins! Press Enter to play again. ' +
        'Well played! Three boards make the middle row. Score: X 1, O 0, draws 0.',
    ],
  ]);
  await orca.says(
    'l',
    'Middle left board. Top row: X, empty, empty. Middle row: X, empty, O. Bottom row: X, empty, O. ' +
      'X has won the middle left board. X wins!',
  );
});

test('the computer’s reply on a big board, where a turn changes every square', async ({ onBoard }) => {
  const orca = await onBoard('/big?vs=easy', 10);
  const heard = await orca.press('Return', /^O played \w+\..*Your turn/);
  expect(heard).toContainEqual(expect.stringMatching(/^X played \w+\..*Computer’s turn/));
});

test('failing and then solving a puzzle', async ({ onBoard }) => {
  const orca = await onBoard('/puzzles');
  await orca.says(
    '7',
    '7, bottom left, X.',
    PLACE,
    'X played bottom left. Block the line.',
    'O played middle right, completing the middle row. Not that one. Press Enter to try again. O wins.',
  );
  await orca.says(
    'r',
    'Top row: X, O, X. Middle row: O, O, empty. Bottom row: empty, X, empty. Block the line. Puzzle 1 of 15. You are X.',
  );
  await orca.says(
    '6',
    '6, middle right, X.',
    PLACE,
    'X played middle right. Solved! Press Enter for the next puzzle. You stopped O’s line.',
  );
});

test('the whole classic path of lessons, with a mistake', async ({ onBoard }) => {
  test.slow();
  const orca = await onBoard('/learn?lesson=finish');
  const briefly = (key, awaited) => orca.press(key, awaited, 100);
  await orca.press('r', /Now you try! Press Enter to go on\. When you have two in a line/);
  await orca.says(
    'n',
    'Top row: O, empty, empty. Middle row: X, X, empty. Bottom row: empty, O, empty. Win the round. Make three X in a line.',
  );
  await orca.press('9', /^O played middle right\. Not that one\. Press Enter to try again\. You had a win/);
  await briefly('r', /^Top row/);
  for (const [id, [title, tasks]] of Object.entries(CLASSIC_LESSONS)) {
    if (id !== 'finish') expect((await briefly('n', /Now you try!/)).join(' ')).toContain(title);
    for (const [index, moves] of tasks.entries()) {
      if (id !== 'finish' || index > 0) await briefly('n', /^Top row/);
      for (const move of moves.slice(0, -1)) await briefly(move, /Keep going/);
      await briefly(moves.at(-1), index + 1 < tasks.length ? /Well done!/ : /Lesson done!.*Stars: \d of 3/);
    }
  }
});

test('the key list and each dialog, after which the board still speaks', async ({ onBoard }) => {
  const orca = await onBoard('/?vs=human');
  await orca.press('5');
  const list = await orca.press('question', /^Keys 1 to 9/);
  expect(list.join(' ').match(/U ?: Undo\. H ?: Hint\./g)).toHaveLength(1);
  const back = await orca.press('Escape', /center, X/);
  expect(back.join()).not.toContain('played');
  await orca.says('1', '1, top left, O.', PLACE, 'O played top left. X’s turn.');
  await orca.says('m', 'Sound off. X’s turn.');

  await orca.tabTo(/^Computer/);
  await orca.press('Return', /New round/);
  await orca.tabTo(/^Opponent Sharp/);
  await orca.press('Return', /^Opponent/);
  const choice = await orca.tabTo(/^Sharp/);
  expect(choice.join(' ')).toMatch(/Sharp.*selected radio button.*Level 4 of 5.*Slips now and then/);
  await orca.press('Escape', /^Opponent Sharp/);
  await orca.tabTo(/^More/);
  await orca.press('Return', /^More/);
  await orca.tabTo(/^Share/);
  await orca.press('Return', /^Share/);
  await orca.tabTo(/^Copy HTML for your own site/);
  await orca.press('Return', /Copied\./);
  await orca.press('Escape', /^More push button/);
  await orca.press('Return', /^More/);
  await orca.tabTo(/^Reset score/);
  await orca.press(
    'Return',
    'Reset the score? Every count and streak in this game goes back to zero, and its rating starts again. You can’t undo this.',
  );
  await orca.press('Escape', /^More push button/);

  await orca.tabTo(/^Settings/, 'shift+Tab');
  await orca.press('Return', /^Settings/);
  await orca.tabTo(/^Keys only on the board.*check box not checked/);
  await orca.says('space', 'checked');
  await orca.press('Escape', /^Settings push button/);
  await orca.tabTo(/^Board/);
  await orca.says(
    '9',
    '9, bottom right, X.',
    PLACE,
    'X played bottom right. Computer’s turn.',
    /^O played .* Your turn/,
  );
});

test('a whole round in Spanish', async ({ onBoard }) => {
  const orca = await onBoard('/es/?vs=human');
  const heard = [];
  for (const key of '14253')
    heard.push((await orca.press(key, /jugó/, 300)).find((said) => /jugó/.test(said)));
  expect(heard[0]).toBe('La X jugó arriba a la izquierda. Le toca a la O.');
  expect(heard[4]).toMatch(/^La X jugó arriba a la derecha y completó .*Pulsa Enter para jugar otra\./);
});

test('an endless puzzle with its hint and its solution', async ({ onBoard }) => {
  const orca = await onBoard('/vanishing/puzzles?puzzle=1');
  await orca.press('h', /^Hint\. Win with this move\. Play .* to win\. With help/, 300);
  await orca.tabTo(/^More/);
  await orca.press('Return', /^More/, 300);
  await orca.tabTo(/^Show solution/);
  expect(await orca.press('Return', /Your moves/)).toContainEqual(
    expect.stringMatching(/played .*The solution\./),
  );
});

test('an embedded game speaks its moves and its link', async ({ onBoard }) => {
  const orca = await onBoard('/embed?vs=human');
  await orca.press('5', /^X played center/);
  await orca.tabTo(/^Tic Tac Toe.*opens in a new tab/);
});

test('a game that can’t be pasted says why', async ({ onBoard }) => {
  const orca = await onBoard('/analysis');
  await orca.tabTo(/^More/);
  await orca.press('Return', /^More/, 300);
  await orca.tabTo(/^Paste a game/);
  await orca.press('Return', /^Paste a game/, 300);
  await orca.tabTo(/^A link, a list of moves/);
  await orca.tabTo(/^Open push button/);
  expect(await orca.press('Return', /There are no moves/)).toContainEqual(
    expect.stringMatching(/Paste a link/),
  );
});
