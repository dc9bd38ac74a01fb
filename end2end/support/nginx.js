// A real nginx on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { untilListening } from './listening.js';
import { inProject } from './server.js';

/** The `location` block in the docs, for a server on that port. */
export function documentedBlock(upstreamPort) {
  const [, block] = /```nginx\n(.*?)```/s.exec(readFileSync(inProject('docs/deployment.md'), 'utf8'));
  return block.replace(':3000', `:${upstreamPort}`);
}

/** `main` has the settings outside `http`. */
export async function startNginx(folder, port, block, main = 'master_process off;') {
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; ${main} pid nginx.pid; events {}
     http { access_log off; ${folders.join(' ')} server { listen 127.0.0.1:${port}; ${block} } }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const exited = once(nginx, 'exit');
  await untilListening(port);
  return { stop: () => (nginx.kill(), exited) };
}
