import { once } from 'node:events';
import { connect } from 'node:net';
import { expect } from '@playwright/test';

/** For programs that don't say when they have started. */
export function untilListening(port) {
  const knock = () => {
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').then(() => (socket.destroy(), 'open'), String);
  };
  return expect.poll(knock).toBe('open');
}
