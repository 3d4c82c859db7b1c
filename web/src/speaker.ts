/** One tone at a time, as a handheld's buzzer plays. */
export class Speaker {
  isMuted = false;
  private voice?: { context: AudioContext; pitch: AudioParam; volume: AudioParam };

  constructor() {
    // A browser allows sound only from a touch or a key, and may take it away again.
    for (const kind of ["pointerup", "keydown"]) addEventListener(kind, () => this.wake(), { capture: true });
  }

  tone(hertz: number): void {
    if (!this.voice) return;
    const { context, pitch, volume } = this.voice;
    if (hertz) pitch.setValueAtTime(hertz, context.currentTime);
    volume.setTargetAtTime(hertz && !this.isMuted ? 0.04 : 0, context.currentTime, 0.002);
  }

  private wake(): void {
    if (!this.voice && typeof AudioContext !== "undefined") {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const amplifier = new GainNode(context, { gain: 0 });
      wave
        .connect(new BiquadFilterNode(context, { frequency: 4000 }))
        .connect(amplifier)
        .connect(context.destination);
      wave.start();
      this.voice = { context, pitch: wave.frequency, volume: amplifier.gain };
    }
    if (this.voice?.context.state !== "running") this.voice?.context.resume().catch(() => {});
  }
}
