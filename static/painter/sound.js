// Synthesises the notes of src/engine/draw/shape/sound.rs.

import { SHARES } from "./units.js";

/** @import { Shape } from "./scene.js" */

/** @type {OscillatorType[]} By their number on the wire. The next number means noise. */
const WAVES = ["sine", "triangle", "square", "sawtooth"];
const NUMBERS_PER_NOTE = 6;
/** In seconds. A sound that comes many times at once is played once. */
const MIN_REPEAT_GAP = 0.06;
/** What a note dies away to, as an exponential ramp cannot reach 0. */
const FAINTEST_VOLUME = 0.002;

/** @type {AudioContext | undefined} */
let sharedAudio;
/** @type {AudioBuffer | undefined} */
let noise;

// A browser allows sound only after a gesture.
addEventListener("keydown", wakeAudio);
addEventListener("pointerup", wakeAudio);

/** @param {Shape} sound */
export function play(sound) {
  if (sharedAudio?.state !== "running") return;
  const restsUntil = sound.prepared ?? 0;
  if (sharedAudio.currentTime < restsUntil) return;
  sound.prepared = sharedAudio.currentTime + MIN_REPEAT_GAP;
  for (let start = 0; start < sound.data.length; start += NUMBERS_PER_NOTE) {
    playNote(sharedAudio, sound.data.slice(start, start + NUMBERS_PER_NOTE));
  }
}

/**
 * A note glides from one pitch to another while it dies away.
 * @param {AudioContext} audio
 * @param {number[]} note
 */
function playNote(audio, [wave, fromHertz, toHertz, delay, duration, volume]) {
  const start = audio.currentTime + delay / SHARES;
  const end = start + duration / SHARES;
  const { source, tuned } = voice(audio, wave);
  const loudness = audio.createGain();
  tuned.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, end);
  loudness.gain.setValueAtTime(volume / SHARES, start).exponentialRampToValueAtTime(FAINTEST_VOLUME, end);
  tuned.connect(loudness).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/**
 * The node that makes a wave, and the node that sets its pitch. For noise, that is a low-pass filter.
 * @param {AudioContext} audio
 * @param {number} wave
 */
function voice(audio, wave) {
  if (wave < WAVES.length) {
    const oscillator = new OscillatorNode(audio, { type: WAVES[wave] });
    return { source: oscillator, tuned: oscillator };
  }
  noise ??= secondOfNoise(audio);
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = audio.createBiquadFilter();
  source.connect(filter);
  return { source, tuned: filter };
}

/** @param {AudioContext} audio */
function secondOfNoise(audio) {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = 2 * Math.random() - 1;
  return buffer;
}

function wakeAudio() {
  sharedAudio ??= new AudioContext();
  sharedAudio.resume();
}
