import { between, clamp, distance, type Point } from "./math.ts";

/** One sound: noise under a falling filter, or a tone, that slides between two pitches and dies away. */
interface Voice {
  wave: OscillatorType | "noise";
  hertz: [number, number];
  seconds: number;
  volume: number;
  delay?: number;
}

const earshot = 900;
const maxVoices = 24;

/** Every sound is synthesised, so there is nothing to load. */
export class Sound {
  muted = false;
  listener: Point = { x: 0, y: 0 };
  #audio: { context: AudioContext; output: AudioNode; noise: AudioBuffer } | undefined;
  #voices = 0;

  /** Browsers allow sound only from a click or a key press, so call this in one. */
  unlock(): void {
    if (this.#audio) return;
    const context = new AudioContext();
    const output = new DynamicsCompressorNode(context);
    output.connect(context.destination);
    const noise = new AudioBuffer({ length: context.sampleRate * 2, sampleRate: context.sampleRate });
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => between(-1, 1)));
    this.#audio = { context, output, noise };
  }

  shot(bore: number, at: Point): void {
    const seconds = (bore - 1.3) * 0.13;
    this.#play({ wave: "noise", hertz: [9000 / bore, 200], seconds, volume: bore * 0.09 }, at);
    this.#play({ wave: "sine", hertz: [520 / bore, 40], seconds, volume: bore * 0.09 }, at);
  }

  blast(radius: number, at: Point): void {
    const might = clamp(radius / 70);
    this.#play({ wave: "noise", hertz: [1800, 60], seconds: 0.1 + might * 1.3, volume: 0.1 + might * 0.6 }, at);
    if (radius > 0) this.#play({ wave: "sine", hertz: [95, 28], seconds: 0.2 + might * 0.6, volume: might * 0.7 }, at);
  }

  hit(): void {
    this.#play({ wave: "triangle", hertz: [1500, 1300], seconds: 0.07, volume: 0.14 });
  }

  hurt(): void {
    this.#play({ wave: "square", hertz: [190, 70], seconds: 0.16, volume: 0.12 });
  }

  beacon(): void {
    this.#chime(880, 1320);
  }

  kill(): void {
    this.#chime(523, 659, 784);
  }

  reloaded(): void {
    for (const delay of [0, 0.08])
      this.#play({ wave: "square", hertz: [420, 150], seconds: 0.04, volume: 0.07, delay });
  }

  #chime(...notes: number[]): void {
    for (const [i, note] of notes.entries()) {
      this.#play({ wave: "triangle", hertz: [note, note], seconds: 0.3, volume: 0.15, delay: i * 0.08 });
    }
  }

  #play({ wave, hertz, seconds, volume, delay = 0 }: Voice, at = this.listener): void {
    const loudness = volume * clamp(1 - distance(at, this.listener) / earshot) ** 2;
    if (!this.#audio || this.muted || document.hidden || loudness < 0.005 || this.#voices >= maxVoices) return;
    const { context, output, noise } = this.#audio;
    const start = context.currentTime + delay;
    const slide = (param: AudioParam, from: number, to: number) =>
      param.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);

    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise, playbackRate: between(0.8, 1.2) })
        : new OscillatorNode(context, { type: wave });
    const filter = new BiquadFilterNode(context, { frequency: 6000 });
    const envelope = new GainNode(context);
    const pan = new StereoPannerNode(context, { pan: clamp((at.x - this.listener.x) / 500, -1, 1) });
    slide(source instanceof OscillatorNode ? source.frequency : filter.frequency, ...hertz);
    slide(envelope.gain, loudness, 0.001);
    source.connect(filter).connect(envelope).connect(pan).connect(output);
    this.#voices++;
    source.onended = () => this.#voices--;
    source.start(start);
    source.stop(start + seconds);
  }
}
