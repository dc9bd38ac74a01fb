// Playing other people with the real Orca alone.
import { button } from '../support/game.js';
import { expectSeen, seek, takeTurns, test } from '../support/rooms.js';
import { expect } from '../support/test.js';
import { startDesktop } from './desktop.js';
import { startOrca } from './orca.js';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test('two strangers, one on a phone, finish a round on the clock and play again', async ({
  page,
  server,
  running,
}) => {
  const orca = await startOrca(await running(startDesktop()), `${server.url}/online`);
  await orca.tabTo(/^Find an opponent/);
  await orca.press('Return', /Looking for an opponent.*Waiting, with you: 1/);
  await seek(page);
  await orca.listen(/^You are X, against \w+ \d\d\. Your turn\..*Each move has 30 seconds/);
  expect(orca.mode()).toBe('Focus mode');
  await orca.says('c', /^[12]\d seconds left\. Your turn\.$/);
  for (const [ours, theirs] of ['14', '25']) {
    await orca.press(ours, /^X played/, 100);
    await takeTurns([page], theirs);
    await orca.listen(/^O played .* Your turn/, 100);
  }
  await orca.press('3', /You win!/);
  await button(page, 'Play again').tap();
  await orca.listen(/wants to play again/);
  await orca.press('r', /^New round\./);
  await expectSeen(page, { moves: [], turn: 'O', score: { x: 1 } });
});
