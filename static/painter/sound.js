// Synthesises the notes of src/draw/shape/sound.rs.

/** @type {OscillatorType[]} After these comes noise. */
const WAVES = ["sine", "triangle", "square", "sawtooth"];

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer} */
let noise;

// A browser allows sound only after a gesture.
for (const gesture of ["keydown", "pointerup"]) {
  addEventListener(gesture, () => {
    if (audio) return void audio.resume();
    audio = new AudioContext();
    noise = audio.createBuffer(1, 44100, 44100);
    noise.copyToChannel(new Float32Array(44100).map(() => 2 * Math.random() - 1), 0);
  });
}

/** @param {import("./scene.js").Shape} shape */
export function play(shape) {
  // A sound that comes many times at once is played once.
  if (audio?.state !== "running" || audio.currentTime < shape.prepared) return;
  shape.prepared = audio.currentTime + 0.06;
  for (let at = 0; at < shape.data.length; at += 6) {
    const [wave, from, to, delay, length, volume] = shape.data.slice(at, at + 6);
    const start = audio.currentTime + delay / 256;
    const end = start + length / 256;
    const type = WAVES[wave];
    const source = type ? new OscillatorNode(audio, { type }) : new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
    const tuned = "frequency" in source ? source : /** @type {BiquadFilterNode} */ (source.connect(audio.createBiquadFilter()));
    const level = audio.createGain();
    tuned.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    level.gain.setValueAtTime(volume / 256, start).exponentialRampToValueAtTime(0.002, end);
    tuned.connect(level).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}
