// Firefox and WebKitGTK behind one small interface: goto, evaluate, click, press and close.
import { execSync } from 'node:child_process';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { freePort } from '../support/ports.js';
import { startDesktop } from './desktop.js';

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath:
      process.env.FIREFOX ?? String(execSync('command -v firefox-esr || command -v firefox')).trim(),
    // Its background services get no addresses to call.
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'network.captive-portal-service.enabled': false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (read) => page.evaluate(read),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const [desktop, port] = await Promise.all([startDesktop(), freePort()]);
  desktop.start('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { NO_AT_BRIDGE: '1' });
  let address = `http://127.0.0.1:${port}`;
  async function command(path, body) {
    const response = await fetch(address + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  try {
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 30_000 });
    address += `/session/${(await command('/session', { capabilities: {} })).sessionId}`;
  } catch (error) {
    await desktop.stop();
    throw error;
  }
  return {
    goto: (url) => command('/url', { url }),
    evaluate: (read) => command('/execute/sync', { script: `return (${read})()`, args: [] }),
    async click(selector) {
      const [element] = Object.values(await command('/element', { using: 'css selector', value: selector }));
      await command(`/element/${element}/click`, {});
    },
    press: (value) =>
      command('/actions', {
        actions: [
          { type: 'key', id: 'keyboard', actions: ['keyDown', 'keyUp'].map((type) => ({ type, value })) },
        ],
      }),
    close: desktop.stop,
  };
}
