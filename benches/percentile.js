/**
 * The least figure that this share of them are no higher than, to a tenth.
 * @param {number[]} figures
 * @param {number} share
 */
export function percentile(figures, share) {
  return Number(figures.toSorted((a, b) => a - b)[Math.ceil(share * figures.length) - 1].toFixed(1));
}
