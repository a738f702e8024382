// The unit that a sketch gives its angles in.

/** Radians to one unit. */
export let unit = 1;

/** @param {boolean} inDegrees */
export function setUnit(inDegrees) {
  unit = inDegrees ? Math.PI / 180 : 1;
}
