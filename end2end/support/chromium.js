// How to start Chromium: offline, and with WebGL2 in software.

export const quietFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/** The whole browser, with its windows and settings. */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM,
  args: [...quietFlags, '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
};

/** The same engine without those, which opens a profile in half the time. */
export const shellOptions = {
  executablePath: process.env.CHROMIUM_SHELL,
  // Compositing on the emulated GPU would take nearly half of a test's CPU.
  args: [...chromiumOptions.args, '--disable-gpu-compositing'],
};
