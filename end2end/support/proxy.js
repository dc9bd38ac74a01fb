// A link on loopback that a test can slow down, cut, silence, or make deaf to upgrades.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export async function startProxy(targetPort, roundTripMs = 0) {
  const later = (act) => (roundTripMs ? setTimeout(act, roundTripMs / 2) : act());
  const sockets = new Set();
  const proxy = {
    /** 'open', 'cut', 'silent', 'no-upgrades', or 'cut-after-move' for one that loses the answer to a move. */
    mode: 'open',
    set(mode) {
      proxy.mode = mode;
      if (mode === 'cut') sockets.forEach((socket) => socket.destroy());
    },
    async stop() {
      proxy.set('cut');
      await once(server.close(), 'close');
    },
  };
  const server = createServer((near) => {
    if (proxy.mode === 'cut') return near.destroy();
    const far = connect(targetPort, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on('error', () => {});
      from.on('close', () => sockets.delete(from) && proxy.mode !== 'silent' && later(() => to.destroy()));
      from.on('data', (bytes) => {
        if (proxy.mode === 'silent') return;
        if (proxy.mode === 'cut-after-move' && from === far && bytes.includes('"moves"'))
          return proxy.set('cut');
        const isStripped = proxy.mode === 'no-upgrades' && from === near;
        later(() => to.write(isStripped ? String(bytes).replace(/^upgrade:.*\r\n/im, '') : bytes));
      });
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return Object.assign(proxy, {
    port: server.address().port,
    url: `http://127.0.0.1:${server.address().port}`,
  });
}
