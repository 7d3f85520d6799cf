// Sound, which a browser allows only once the page has been touched.

let context: AudioContext | undefined;

/** Call it from a click or a key press. */
export function allowSound(): void {
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

export function playSamples(samples: Int16Array, sampleRate: number): void {
  if (context?.state !== "running") return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 0x8000), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}
