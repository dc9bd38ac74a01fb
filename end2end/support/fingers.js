// Taps that land on whatever is there, without Playwright's wait for the target to be clear.

export async function centerOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Runs `taps` with the page's animations stopped, so that no time passes for them between taps. */
export async function inOneInstant(page, taps) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await taps();
  await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

/** A finger that can stay down between its moves. */
export async function finger(page) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type) => async (target) => {
    const [x, y] = target ? await centerOf(target) : [];
    await browser.send('Input.dispatchTouchEvent', { type, touchPoints: target ? [{ x, y }] : [] });
  };
  return { down: touch('touchStart'), moveTo: touch('touchMove'), up: touch('touchEnd') };
}
