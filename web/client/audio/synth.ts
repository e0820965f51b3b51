// A small synthesiser on the Web Audio API. Every sound is generated, so there are no audio files.

import { clamp, distance, type Point, randomBetween } from "../math.ts";

/** One note or burst of filtered noise, which slides from one frequency to another as it fades out. */
export interface Voice {
  wave: OscillatorType | "noise";
  frequency: [number, number];
  seconds: number;
  volume: number;
  delay?: number;
}

export const voice = (
  wave: Voice["wave"],
  from: number,
  to: number,
  seconds: number,
  volume: number,
  delay = 0,
): Voice => ({
  wave,
  frequency: [from, to],
  seconds,
  volume,
  delay,
});

const hearingRange = 900;
const maxVoices = 24;

export class Synth {
  muted = false;
  listener: Point = { x: 0, y: 0 };
  #audio: { context: AudioContext; output: AudioNode; noise: AudioBuffer } | undefined;
  #hum: { tone: OscillatorNode; level: GainNode } | undefined;
  #voices = 0;

  /** Creates the audio context. Call it from a click or a key press, because browsers allow audio only then. */
  unlock(): void {
    if (this.#audio) {
      return;
    }
    const context = new AudioContext();
    const output = new DynamicsCompressorNode(context);
    output.connect(context.destination);
    const noise = new AudioBuffer({ length: context.sampleRate * 2, sampleRate: context.sampleRate });
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => randomBetween(-1, 1)));
    this.#audio = { context, output, noise };
  }

  /** Plays a sequence of notes, given in hertz. */
  chime(...notes: number[]): void {
    for (const [i, note] of notes.entries()) {
      this.play({ wave: "triangle", frequency: [note, note], seconds: 0.3, volume: 0.15, delay: i * 0.08 });
    }
  }

  /** Plays the error sound. */
  buzz(): void {
    this.play({ wave: "square", frequency: [140, 110], seconds: 0.18, volume: 0.08 });
  }

  /** Sustains a low tone, such as an engine. It fades out unless this is called on every frame. */
  hum(wave: OscillatorType, frequency: number, volume: number): void {
    if (this.#audio?.context.state !== "running" || this.muted) {
      return;
    }
    const { context, output } = this.#audio;
    if (!this.#hum) {
      this.#hum = { tone: new OscillatorNode(context), level: new GainNode(context, { gain: 0 }) };
      const lowPass = new BiquadFilterNode(context, { frequency: 420 });
      this.#hum.tone.connect(lowPass).connect(this.#hum.level).connect(output);
      this.#hum.tone.start();
    }
    const { tone, level } = this.#hum;
    const now = context.currentTime;
    tone.type = wave;
    tone.frequency.setTargetAtTime(frequency, now, 0.1);
    level.gain.cancelScheduledValues(now).setTargetAtTime(volume, now, 0.1);
    level.gain.setTargetAtTime(0, now + 0.3, 0.1);
  }

  play({ wave, frequency, seconds, volume, delay = 0 }: Voice, at = this.listener): void {
    const loudness = volume * clamp(1 - distance(at, this.listener) / hearingRange) ** 2;
    if (!this.#audio || this.muted || document.hidden || loudness < 0.005 || this.#voices >= maxVoices) {
      return;
    }
    const { context, output, noise } = this.#audio;
    const start = context.currentTime + delay;
    const slide = (param: AudioParam, from: number, to: number) =>
      param.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);

    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise, playbackRate: randomBetween(0.8, 1.2) })
        : new OscillatorNode(context, { type: wave });
    const filter = new BiquadFilterNode(context, { frequency: 6000 });
    const envelope = new GainNode(context);
    const pan = new StereoPannerNode(context, { pan: clamp((at.x - this.listener.x) / 500, -1, 1) });
    slide(source instanceof OscillatorNode ? source.frequency : filter.frequency, ...frequency);
    slide(envelope.gain, loudness, 0.001);
    source.connect(filter).connect(envelope).connect(pan).connect(output);
    this.#voices++;
    source.onended = () => this.#voices--;
    source.start(start);
    source.stop(start + seconds);
  }
}
