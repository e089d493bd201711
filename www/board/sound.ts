// The sound of a disc being put down: a short, falling tone that dies away at once.

const SECONDS = 0.09;
const VOLUME = 0.12;

let audio: AudioContext | undefined;
let sounding = 0;

export function playDiscSound() {
  // Before the visitor has touched the page, a browser would save every sound up for later.
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { type: "triangle" });
  const level = new GainNode(audio);
  tone.frequency.setValueAtTime(620, now).exponentialRampToValueAtTime(180, now + SECONDS);
  level.gain.setValueAtTime(VOLUME, now).exponentialRampToValueAtTime(0.0005, now + SECONDS);
  tone.connect(level).connect(audio.destination);
  // A context that is left running keeps the device's audio awake.
  tone.onended = () => --sounding || audio?.suspend();
  sounding++;
  tone.start(now);
  tone.stop(now + SECONDS);
  void audio.resume();
}
