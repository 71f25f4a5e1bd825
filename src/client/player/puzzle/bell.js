/** @type {AudioContext | undefined} */
let audio;

export function ring() {
  audio ??= new AudioContext();
  const [tone, volume] = [new OscillatorNode(audio, { frequency: 1320 }), new GainNode(audio)];
  volume.gain.setValueAtTime(0.2, audio.currentTime).exponentialRampToValueAtTime(0.001, audio.currentTime + 0.7);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.7);
}
