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

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM,
  args: [...quietFlags, '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
};
