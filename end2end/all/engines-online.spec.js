// A room with one player in Chromium, and the other in each of the other engines.
import { createRoom, expectSeen, takeTurns, test } from '../support/rooms.js';
import { expect } from '../support/test.js';
import { firefox, webkit } from './engines.js';

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKitGTK: webkit })) {
  test(`a friend in ${name} joins and plays a round`, async ({ page, server, running }) => {
    const guest = await running(launch().then((engine) => ({ ...engine, stop: engine.close })));
    const expectStatus = () =>
      expect.poll(() => guest.evaluate(() => document.querySelector('[role=status]').textContent));
    await guest.goto(server.url + (await createRoom(page)));
    await expectStatus().toContain('Press Join');
    await guest.click('.welcome button:not([hidden])');
    for (const [ours, theirs] of ['14', '25', '96']) {
      await takeTurns([page], ours);
      await expectStatus().toContain('Your turn');
      await guest.press(theirs);
    }
    await expectSeen(page, { result: 'O' });
    await expectStatus().toContain('You win!');
  });
}
