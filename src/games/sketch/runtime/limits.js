// The limits that are checked here too, so that the author is told the line. ../limits.rs has their values.

export const limits = { commands: 0, textLength: 0, logLines: 0, lineLength: 0, sounds: 0, canvas: 0, pictureSide: 0 };

/** ../fault.rs knows it by its name, and its message is one of the causes there. */
export class LimitError extends Error {
  name = "LimitError";
}
