// Tells which of this browser's rooms are waiting for it, as `Seats::review` does. fixtures/cases/turns.json tests both.

/**
 * @typedef {{face: string, number: number}} Person
 * @typedef {{room: string, version: number, awaits?: string, you?: string, tag?: number, tags?: number[],
 *   players?: Record<string, Person | null>}} View
 * @typedef {{room: string, you: string, last?: View}} Seat
 */

/** @type {(seat: Seat, view: View) => boolean} */
function isLost({ you, last }, view) {
  if (!last?.you || last.version >= view.version) return false;
  if (typeof last.tag === 'number') return !view.tags?.includes(last.tag);
  const [then, now] = [last.players?.[you], view.players?.[you]];
  return Boolean(then) && (then?.face !== now?.face || then?.number !== now?.number);
}

/** @type {(seats: Seat[], views: View[]) => number} */
export const countAwaited = (seats, views) =>
  views.filter((view) =>
    seats.some((seat) => seat.room === view.room && seat.you === view.awaits && !isLost(seat, view)),
  ).length;
