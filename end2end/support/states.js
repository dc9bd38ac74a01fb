// How to reach every page, dialog and notable state.
import { readFileSync } from 'node:fs';
import { button, open, press, square, useMore, worded } from './game.js';
import { createRoom, seek } from './rooms.js';
import { BIG, ULTIMATE, before } from './rounds.js';
import { switchTo3d } from './scene.js';
import { PAGES, inProject } from './server.js';
import { extraPlayer, host } from './tournaments.js';
import { SECRETS, enter, openSocket } from './sockets.js';

/** Without its own theme, which would override the one under test. */
const BACKUP = Buffer.from(
  readFileSync(inProject('fixtures/backup-v1.json'), 'utf8').replace('"dark"', '"system"'),
);

const after = (url, act) => async (page) => {
  await open(page, url);
  await act?.(page);
};
const clicks =
  (...names) =>
  async (page) => {
    for (const name of names) await button(page, name).click();
  };

export const STATES = {
  ...Object.fromEntries([...PAGES, '/missing'].map((path) => [path, after(path)])),
  'a hint': after('/?vs=human&moves=15', clicks('Hint')),
  'a result': after('/?moves=1593748'),
  'a bad link': after('/?moves=55'),
  Settings: after('/', clicks('Settings')),
  'the reset question': after('/', (page) => useMore(page, 'Reset score')),
  More: after('/big', clicks('More')),
  Share: after('/big', (page) => useMore(page, 'Share')),
  'an embedded game': after('/embed/gomoku'),
  'a typed move': after('/big', (page) => useMore(page, 'Type a move')),
  'the sending rule': after('/ultimate?vs=human&moves=53'),
  'a lesson': after('/learn?lesson=stop-fork', (page) => page.locator('.lesson.solved').waitFor()),
  'a lesson’s end': after('/learn?lesson=send', async (page) => {
    for (const move of ['19', '64', '58']) {
      await page.locator('.lesson.solved').waitFor();
      await press(page, `n${move}`);
    }
    await page.locator('.finished').waitFor();
    await page.evaluate(() => localStorage.removeItem('tictactoe.lessons'));
  }),
  'the rules': after('/ultimate', clicks('Rules')),
  'the game tree': after('/strategy', (page) =>
    page
      .locator('.tree details')
      .evaluateAll((all) => all.slice(0, -1).forEach((each) => (each.open = true))),
  ),
  'the key list': after('/', (page) => page.keyboard.press('?')),
  'a review': after('/analysis?moves=1593748&at=4'),
  'a refuted puzzle': after('/puzzles?puzzle=1&moves=7'),
  'a solved puzzle': after('/puzzles?puzzle=1&moves=6'),
  'the update offer': after('/', (page) =>
    page.locator('#update').evaluate((offer) => (offer.hidden = false)),
  ),
  'a mark about to go': after('/vanishing?vs=human&moves=1-4-2-5-6-9'),
  'won boards': after(`/ultimate?vs=human&moves=${before(ULTIMATE, 2)}`),
  'a selected square': after('/big?size=15&vs=human&moves=h8', (page) => square(page, 'h9').click()),
  'a choice of color': after('/gomoku?vs=human&opening=swap2&moves=h8-i9-j8'),
  'a ghost stone': after('/gomoku?vs=human&moves=h8-i9-j8-black', (page) => square(page, 'h9').click()),
  'a chart': after(`/big/analysis?moves=${BIG}`, async (page) => {
    await button(page, 'turning point').waitFor();
    // Until then, each new flag may move what is under the list.
    await page.getByRole('progressbar').waitFor({ state: 'hidden' });
  }),
  'a waiting room': (page) => createRoom(page, '/online?game=big'),
  'a proposal and a reaction': async (page) => {
    const room = (await createRoom(page, '/online?game=ultimate')).split('=')[1];
    const friend = await openSocket({ url: new URL(page.url()).origin });
    await friend.ask(enter(room));
    await friend.ask({ type: 'join', secret: SECRETS.o });
    friend.send({ type: 'propose', round: 1, moves: 0, what: 'draw' });
    friend.send({ type: 'react', what: 'thanks' });
    await page.locator('.bubble:not(:empty)').waitFor();
  },
  'a search': async (page) => {
    await seek(page, '/online?game=big&size=7&line=4');
    await button(page, 'Play the computer meanwhile').waitFor();
  },
  'a link for another device': async (page) => {
    await createRoom(page, '/online?clock=30');
    await useMore(page, 'Continue on another device');
  },
  'a tournament’s host': host,
  'a tournament’s door': async (page) => {
    const path = await host(page);
    await page.evaluate(() => localStorage.clear());
    await open(page, path);
    await button(page, 'Join').waitFor();
  },
  'a tournament’s players': async (page) => {
    await host(page);
    await button(page, 'Players').click();
  },
  'a round shown large': async (page) => {
    const [path, server] = [await host(page), { url: new URL(page.url()).origin }];
    for (const name of ['11', '22']) await extraPlayer(server, path, name);
    await page.getByRole('rowheader').nth(1).waitFor();
    await button(page, 'Start').click();
    await page.locator('.live-rounds button').first().click();
  },
  'a missing tournament': after('/tournament?code=x'),
  'a missing room': after('/online?room=x'),
  'the menu': after('/', (page) => page.locator(':is(#menu, .doors) summary:visible').first().click()),
  'the languages': after('/', (page) => page.locator('#languages summary').click()),
  'ten levels': after('/ultimate?vs=7', clicks('Opponent')),
  'a deeper search': after('/ultimate/analysis?moves=55-51&tried=1.59&chances=shown', async (page) => {
    await useMore(page, 'Think deeper');
    await page.locator('.deeper li:not(.unused)').first().waitFor();
    await page.locator('.deeper > button').first().click();
  }),
  'a pasted game': after('/ultimate/analysis', async (page) => {
    await useMore(page, 'Paste a game');
    await page.getByRole('textbox').fill('4 4');
    await button(page, 'Open').last().click();
    await page.getByRole('dialog').getByRole('link').first().waitFor();
  }),
  'an export': after('/big/analysis?moves=h8', async (page) => {
    await useMore(page, 'Export');
    await page.waitForFunction(() => document.querySelector('#export textarea').value);
  }),
  'the opponents': after('/', clicks('Opponent')),
  'an offer': async (page) => {
    for (let losses = 0; losses < 2; losses++) {
      await open(page, '/?moves=1523');
      await page.keyboard.press('9');
      await page.locator('.defeat').waitFor();
    }
    await button(page, 'Too hard?').waitFor();
  },
  'a stamp': after('/', async (page) => {
    await page.evaluate(() => {
      const easy = { rival: 'easy', wins: 1, draws: 0, losses: 0, unbeaten: 1, bestUnbeaten: 1 };
      const against = [{ ...easy, winsInARow: 1, lossesInARow: 0, offeredHarder: false }];
      localStorage['tictactoe.results'] = JSON.stringify({ version: 2, against });
      sessionStorage['tictactoe.round'] = JSON.stringify({
        version: 2,
        round: { first: 'x', moves: '14253' },
        players: { mode: 'computer', opponent: 'easy', you: 'x' },
        standing: 'ranked',
      });
    });
    await open(page, '/');
    await page.locator('.stamp').waitFor();
  }),
  'a new match': after('/?vs=human', clicks('Match')),
  'a match': after('/?vs=human', clicks('Match', 'Start match')),
  'starting again': after('/?vs=human&moves=1425', async (page) => {
    await page.keyboard.press('3');
    await useMore(page, 'Start again from 0–0');
  }),
  'a fresh install': after('/', (page) =>
    page.locator('#fresh-install').evaluate((offer) => (offer.hidden = false)),
  ),
  'a live diagram': after('/strategy', async (page) => {
    await page.locator('#openings ~ .figures').first().scrollIntoViewIfNeeded();
    await button(page, 'Step forward').first().click();
  }),
  'a history': after('/history', async (page) => {
    await page
      .getByLabel(worded(page, 'Choose a backup file'))
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: BACKUP });
    await button(page, 'Restore').click();
    await page.getByText(worded(page, 'As a table')).first().click();
    await page.evaluate(() => localStorage.clear());
  }),
  '3D': after('/?moves=51', switchTo3d),
};
