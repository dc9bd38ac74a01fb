// What scripts/release has made, as a host gets it.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { startBot } from '../support/bots.js';
import { button, observe, open, ready } from '../support/game.js';
import { startNginx } from '../support/nginx.js';
import { freePort } from '../support/ports.js';
import { expectSeen, test } from '../support/rooms.js';
import { inProject, startServer } from '../support/server.js';
import { expect } from '../support/test.js';
import { enterAs, host, playByItself } from '../support/tournaments.js';

const DIST = inProject('target/dist');
const download = (ending) => `${DIST}/${readdirSync(DIST).find((name) => name.endsWith(ending))}`;
const run = (program, ...words) => execFileSync(program, words, { encoding: 'utf8', stdio: 'pipe' }).trim();

/** A program that runs `command` with the flags that it is given. */
function launcher(info, command) {
  const file = info.outputPath('launch');
  writeFileSync(file, `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  return file;
}

test('the checksums are of the three downloads', () => {
  const checked = execFileSync('sha256sum', ['--check', 'SHA256SUMS'], { cwd: DIST, encoding: 'utf8' });
  expect(checked.match(/: OK$/gm)).toHaveLength(3);
});

test('nginx serves the zip, and by the rule in the docs only its embedded pages may be framed', async ({
  page,
  running,
}, info) => {
  const [folder, port] = [info.outputPath(), await freePort()];
  run('unzip', '-q', download('site.zip'), '-d', `${folder}/site`);
  const [, rule] = /```nginx\n(set .*?)```/s.exec(readFileSync(inProject('docs/deployment.md'), 'utf8'));
  const types =
    'types { text/html html; text/css css; text/javascript js; application/wasm wasm; image/svg+xml svg; }';
  await running(startNginx(folder, port, `root site; ${types} ${rule}`));
  for (const [path, ban] of [['/embed/'], ['/de/embed/gomoku/'], ['/', "frame-ancestors 'none'"]]) {
    const response = await page.goto(`http://127.0.0.1:${port}${path}`);
    await ready(page);
    expect(response.headers()['content-security-policy'], path).toBe(ban);
  }
});

test('alone in an empty root folder, the archive hosts a tournament that both bots and a phone finish', async ({
  page,
  visitor,
  running,
}, info) => {
  const root = info.outputPath('root');
  mkdirSync(root);
  run('tar', '--extract', '--strip-components=1', '--directory', root, '--file', download('x86_64.tar.gz'));
  const program = launcher(info, `unshare --map-root-user --root "${root}" /tictactoe`);
  const server = await running(
    startServer({ program, env: { HOME: '/', XDG_DATA_HOME: '', TICTACTOE_DATABASE: '' } }),
  );
  const [path, phone] = [await host(page, `${server.url}/tournament`), await visitor()];
  await enterAs(phone, server.url + path, 'Phone');
  const bots = [
    await running(startBot('Python', info, 'Py', server.url, path.split('=')[1])),
    await running(startBot('JavaScript', info, 'Js', server.url + path)),
  ];
  await expect(page.getByRole('rowheader')).toHaveCount(3);
  await playByItself(phone);
  await button(page, 'Start').click();
  const fewest = async () =>
    Math.min(...(await observe(page)).tournament.standings.map(({ played }) => played));
  await expect.poll(fewest, { timeout: 30_000 }).toBeGreaterThan(0);
  await button(page, 'End now').click();
  await button(page, 'Let the rounds finish').click();
  await expectSeen(phone, { tournament: { phase: 'over' } });
  for (const bot of bots) expect(await bot.ended).toEqual([0, expect.stringContaining('My points')]);
  expect(existsSync(`${root}/.local/share/tictactoe/rooms.sqlite`)).toBe(true);
});

test('the image runs as no root, keeps its rooms in its volume, and has settings and a health check', async ({
  page,
  running,
}, info) => {
  const store = [
    '--log-level=error',
    '--root',
    info.outputPath('images'),
    '--runroot',
    info.outputPath('run'),
    '--storage-driver',
    'vfs',
  ];
  const buildah = (...words) => run('buildah', ...store, ...words);
  writeFileSync(info.outputPath('image.tar'), gunzipSync(readFileSync(download('image.tar.gz'))));
  const container = buildah('from', '--quiet', `docker-archive:${info.outputPath('image.tar')}`);
  await running({ stop: () => (buildah('rm', container), buildah('rmi', '--all')) });
  const { User, Volumes, Entrypoint, Healthcheck } = JSON.parse(buildah('inspect', container)).Docker.config;
  expect([User, Object.keys(Volumes)]).toEqual(['65532:65532', ['/data']]);

  const addr = `127.0.0.1:${await freePort()}`;
  const settings = [`LEPTOS_SITE_ADDR=${addr}`, 'TICTACTOE_SOURCE=https://example.org/code'];
  const inside = ['run', '--isolation', 'chroot', ...settings.flatMap((each) => ['--env', each]), container];
  const check = () => buildah(...inside, ...Healthcheck.Test.slice(1));
  expect(check).toThrow(/no answer/);
  // The flags that the tests give a server would hide the image's own settings.
  const program = launcher(
    info,
    `sh -c 'exec buildah ${[...store, ...inside, ...Entrypoint].map((word) => `"${word}"`).join(' ')}'`,
  );
  const first = await running(startServer({ program }));
  expect([first.url, check()]).toEqual([`http://${addr}`, '']);
  await open(page, `${first.url}/about`);
  await expect(page.getByRole('link', { name: 'Get the source code' })).toHaveAttribute(
    'href',
    'https://example.org/code',
  );
  await host(page, `${first.url}/tournament`);
  await page.goto('about:blank');
  await first.stop();

  await running(startServer({ program }));
  await page.goBack();
  await expect(button(page, 'Start')).toBeVisible();
  expect(run('find', info.outputPath('images'), '-path', '*/rooms.sqlite', '-printf', '%U')).toMatch(
    /^[1-9]/,
  );
});
