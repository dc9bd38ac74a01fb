// The classic lessons, and a way through them.

/** By lesson: its title, and the learner's moves in each task. */
export const CLASSIC_LESSONS = {
  finish: ['Finish your line', ['6', '6', '3', '5']],
  block: ['Block their line', ['9', '6', '7', '3']],
  opening: ['The first move', ['5', '1', '5', '5']],
  fork: ['Make a fork', ['19', '13', '47', '78']],
  'stop-fork': ['Stop a fork', ['1', '4', '3', '2']],
  draw: ['Never lose', ['51834', '1384', '5276', '5138']],
};
