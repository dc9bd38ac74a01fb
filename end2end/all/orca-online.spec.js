// Playing other people with the real Orca alone.
import { button, observe, tap, useMore } from '../support/game.js';
import { bySide, createRoom, expectSeen, resign, seek, takeTurns, test } from '../support/rooms.js';
import { expect } from '../support/test.js';
import { enterAs, host } from '../support/tournaments.js';
import { startDesktop } from './desktop.js';
import { startOrca } from './orca.js';

/** A running clock writes to Orca's log each second, so that is never silent for long. */
const BETWEEN_TICKS_MS = 100;

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test('a guest joins a link’s room, wins a round, and resigns the next', async ({ page, server, running }) => {
  const orca = await startOrca(await running(startDesktop()), server.url + (await createRoom(page)));
  await orca.tabTo(/^Join/);
  await orca.press('Return', /You are O/);
  expect(orca.mode()).toBe('Focus mode');
  await takeTurns([page], '7');
  await orca.listen(/^X played .* Your turn/);
  await useMore(page, 'Ask to take back');
  expect(await orca.listen(/asks to take back a move/)).toHaveLength(1);
  await orca.tabTo(/^Allow it/);
  await orca.press('Return', /The move is taken back/);
  expect(orca.mode()).toBe('Focus mode');
  for (const [theirs, ours] of ['41', '52', '93']) {
    await takeTurns([page], theirs);
    await orca.listen(/^X played .* Your turn/);
    await orca.press(ours, ours === '3' ? /You win!/ : /^O played/);
  }
  await button(page, 'Play again').tap();
  await orca.listen(/wants to play again/);
  await orca.press('r', /^New round\./);
  await useMore(page, 'Good game!');
  await orca.listen(/: Good game!/);
  await orca.tabTo(/^Resign/);
  await orca.press('Return', /Resign this round\?/);
  await orca.tabTo(/^Resign push button|^Resign button/);
  expect((await orca.press('Return', /^Play again/)).join(' ')).toContain('You resigned');
});

test('two strangers, one on a phone, finish a round on the clock and play again', async ({
  page,
  server,
  running,
}) => {
  const orca = await startOrca(await running(startDesktop()), `${server.url}/online`);
  await orca.tabTo(/^Find an opponent/);
  await orca.press('Return', /Looking for an opponent.*Waiting, including you: 1/);
  await seek(page);
  await orca.listen(/^You are [XO], against \w+ \d\d\..*Each move has 30 seconds/, BETWEEN_TICKS_MS);
  expect(orca.mode()).toBe('Focus mode');
  await expectSeen(page, { you: expect.any(String) });
  if ((await observe(page)).you === 'X') {
    await takeTurns([page], '9');
    await orca.listen(/^X played .* Your turn/, BETWEEN_TICKS_MS);
  }
  for (const [ours, theirs] of ['14', '25']) {
    await orca.press(ours, /^[XO] played/, BETWEEN_TICKS_MS);
    await takeTurns([page], theirs);
    await orca.listen(/^[XO] played .* Your turn/, BETWEEN_TICKS_MS);
  }
  await orca.press('c', /^\d\d seconds left\. Your turn\.$/, BETWEEN_TICKS_MS);
  await orca.press('3', /You win!/);
  await button(page, 'Play again').tap();
  await orca.listen(/wants to play again/);
  await orca.press('r', /^New round\./, BETWEEN_TICKS_MS);
  await expectSeen(page, { moves: [], turn: 'O' });
});

test('a player joins a tournament, and hears each round begin and their rank after it', async ({
  page,
  server,
  running,
  visitor,
}) => {
  const [path, ben] = [await host(page), await visitor()];
  const orca = await startOrca(await running(startDesktop()), server.url + path);
  await orca.tabTo(/^Your name/);
  await orca.press('Return', /You’re in, \w+ \d\d\./);
  await enterAs(ben, path, 'Ben');
  await page.getByRole('rowheader', { name: 'Ben' }).waitFor();
  await button(page, 'Start').click();
  await orca.listen(/You are X, against .?Ben.*Your turn/, BETWEEN_TICKS_MS);
  expect(orca.mode()).toBe('Focus mode');
  for (const [ours, theirs] of ['14', '25']) {
    await orca.press(ours, /^X played/, BETWEEN_TICKS_MS);
    await takeTurns([ben], theirs);
    await orca.listen(/^O played .* Your turn/, BETWEEN_TICKS_MS);
  }
  const heard = (await orca.press('3', /You are O, against .?Ben/, BETWEEN_TICKS_MS)).join(' ');
  expect(heard).toMatch(/You win!.*You are in place 1 of 2, with 2 points\..*You are O/);
  await button(page, 'End now').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Let the rounds finish' }).click();
  await resign(ben);
  await orca.listen(/The tournament is over\. You are in place 1 of 2, with 4 points/);
});

test('a host shows a round large, and hears how it ends', async ({ page, server, running, visitor }) => {
  const orca = await startOrca(await running(startDesktop()), `${server.url}/tournament`);
  await orca.tabTo(/^Create a tournament/);
  await orca.press('Return', /^Waiting to start/);
  const [code] = /code=\w+/.exec((await orca.press('ctrl+l', /code=/)).join(' '));
  const players = [page, await visitor()];
  for (const [index, name] of ['Ana', 'Ben'].entries())
    await enterAs(players[index], `/tournament?${code}`, name);
  await orca.press('Return', /Finished loading/);
  await orca.tabTo(/^Start/);
  await orca.press('Return', /^Under way/, BETWEEN_TICKS_MS);
  const sides = await bySide(players);
  await orca.tabTo(/^Show a round/);
  await orca.press('Return', /^Show a round.*Top row: empty.*’s turn/, BETWEEN_TICKS_MS);
  await takeTurns(sides, '14253');
  await orca.listen(/(Ana|Ben).? wins!/, BETWEEN_TICKS_MS);
  await orca.tabTo(/^Review it in a new tab/);
  await orca.press('Escape', /^Show a round push button/, BETWEEN_TICKS_MS);
});

/** Black wins along row 8, while White fills row 1. */
const SWAP2_ROUNDS = {
  'takes Black': 'h8 a1 i8 black c1 j8 e1 k8 g1 l8',
  'takes White': 'h8 a1 i8 white c1 j8 e1 k8 g1 l8',
  'places two more stones': 'h8 a1 i8 c1 j8 black e1 k8 g1 l8',
};

for (const [choice, round] of Object.entries(SWAP2_ROUNDS)) {
  test(`two strangers, one with a thumb, finish a round of Gomoku in which the second ${choice}`, async ({
    page,
    server,
    running,
  }) => {
    const orca = await startOrca(await running(startDesktop()), `${server.url}/online?game=gomoku`);
    await orca.tabTo(/^Find an opponent/);
    await orca.press('Return', /Looking for an opponent/);
    await seek(page, '/online?game=gomoku');
    await orca.listen(/against \w+ \d\d\..*Swap2/, BETWEEN_TICKS_MS);
    await orca.press('t', /Type a move/, BETWEEN_TICKS_MS);
    const moves = round.split(' ');
    for (const [index, move] of moves.entries()) {
      await expectSeen(page, { moves: moves.slice(0, index) });
      const [{ turn, you }, isChoice] = [await observe(page), !/\d/.test(move)];
      const ending = turn === you ? /wins!/ : /You win!/;
      // Not the bare name, which Orca also says of the field's text before the server has answered.
      const step = new RegExp(isChoice ? 'Black: .*White: ' : `(played|goes on) ${move}`);
      const heard = index === moves.length - 1 ? ending : step;
      if (turn !== you) {
        await orca.type(move, heard, BETWEEN_TICKS_MS);
        continue;
      }
      if (!isChoice) await tap(page, [move]);
      await button(page, `${isChoice ? 'Take' : 'Place'} ${move}`).tap();
      await orca.listen(heard, BETWEEN_TICKS_MS);
    }
    await expectSeen(page, { moves });
    const { black, result } = await observe(page);
    expect(result).toBe(black);
  });
}
