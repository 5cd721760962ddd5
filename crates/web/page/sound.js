// Plays the blocks that the player mixes, end to end.

// How far ahead of the speakers to mix, in seconds. It grows each time that frames come too slowly for it.
const LEAD = { least: 0.06, growth: 0.02, most: 0.2 };

page.sound = {
  context: null,
  lead: LEAD.least,
  // The frame of the context's at which the last block ends.
  end: 0,

  sampleRate() {
    if (!window.AudioContext) return undefined;
    this.context ??= new AudioContext();
    const isAllowed = this.context.state === "running";
    element("muted").hidden = isAllowed || navigator.userActivation?.hasBeenActive;
    return isAllowed ? this.context.sampleRate : undefined;
  },

  framesWanted() {
    const { currentTime, sampleRate } = this.context;
    const late = currentTime - this.end / sampleRate;
    if (late >= 0) {
      // A long gap is a hidden tab or a scene that was loading, which more lead would not have covered.
      if (this.end > 0 && late < LEAD.most) this.lead = Math.min(this.lead + LEAD.growth, LEAD.most);
      this.end = Math.ceil((currentTime + this.context.baseLatency) * sampleRate);
    }
    return Math.max(Math.ceil((currentTime + this.lead) * sampleRate) - this.end, 0);
  },

  enqueue(interleaved, numberOfChannels) {
    const { sampleRate, destination } = this.context;
    const length = interleaved.length / numberOfChannels;
    const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
    for (let channel = 0; channel < numberOfChannels; channel++) {
      const samples = buffer.getChannelData(channel);
      for (let frame = 0; frame < length; frame++) samples[frame] = interleaved[frame * numberOfChannels + channel];
    }
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(destination);
    source.start(this.end / sampleRate);
    this.end += length;
  },
};

// A browser lets sound start only from within one of these.
for (const kind of ["keydown", "mousedown", "touchend"]) {
  addEventListener(kind, () => page.sound.context?.resume(), { capture: true });
}
