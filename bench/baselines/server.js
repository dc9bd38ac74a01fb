// Serves the baselines on loopback, compressed as the game is: brotli at its highest quality.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';
import { buildSync } from 'esbuild';

/** @type {(file: string, globalName?: string) => string} */
const bundle = (file, globalName) =>
  buildSync({
    entryPoints: [fileURLToPath(new URL(file, import.meta.url))],
    define: { 'process.env.NODE_ENV': '"production"' },
    bundle: true,
    minify: true,
    write: false,
    globalName,
  }).outputFiles[0].text;

/** @type {(script: string) => string} */
const page = (script) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Baseline</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<style>main div{display:grid;grid-template:repeat(3,100px)/repeat(3,100px)}button{font-size:60px}</style>
<script defer src="${script}"></script><div id="root"></div>`;

/** @returns {Promise<{url: string, stop: () => void}>} */
export async function startBaselines() {
  const sources = {
    '/react': page('/react.js'),
    '/react.js': bundle('react-board.js'),
    '/minimax': page('/minimax.js'),
    '/minimax.js': bundle('minimax.js', '__game'),
  };
  const files = new Map(Object.entries(sources).map(([path, text]) => [path, brotliCompressSync(text)]));
  const server = createServer(({ url }, response) => {
    if (!files.has(url)) return response.writeHead(404).end();
    const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'br' }).end(files.get(url));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
