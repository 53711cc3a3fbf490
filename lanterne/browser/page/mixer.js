// lanterne/sound/mixer.py and effects.py, on the browser's audio thread, where no slow frame can
// starve them and no Python can run. The orders keep their Python names. A test compares the two.

const [RATE, BLOCK, MAX_VOICES] = [44100, 441, 48];
const [DRONE_GLIDE, MUSIC_GLIDE, MOOD_GLIDE] = [0.3, 0.05, 0.7];
const SILENCE = [new Float32Array(1)]; // a sound is a list of one channel, or of two

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const ramp = (index) => index / (BLOCK - 1);

class Voice {
  constructor(details) {
    Object.assign(this, { volume: 0, wanted: 0, pan: 0, pitch: 1, position: 0, loops: false });
    Object.assign(this, { glide: BLOCK / RATE }, details);
  }

  get isDone() {
    const hasFadedOut = this.volume === 0 && this.wanted === 0;
    return hasFadedOut || (!this.loops && this.position >= this.sound[0].length);
  }

  addTo(block) {
    const [start, most, length] = [this.volume, BLOCK / RATE / this.glide, this.sound[0].length];
    this.volume = clamp(this.wanted, start - most, start + most);
    const angle = ((clamp(this.pan, -1, 1) + 1) * Math.PI) / 4;
    block.forEach((side, isRight) => {
      const samples = this.sound[isRight] ?? this.sound[0];
      const share =
        (this.sound.level ?? 1) * Math.SQRT2 * (isRight ? Math.sin(angle) : Math.cos(angle));
      for (let i = 0; i < BLOCK; i++) {
        const place = this.position + i * this.pitch;
        if (!this.loops && (place < 0 || place > length - 1)) continue;
        const before = Math.floor(place);
        const first = samples[before % length];
        const sample = first + (samples[(before + 1) % length] - first) * (place - before);
        side[i] += sample * share * (start + (this.volume - start) * ramp(i));
      }
    });
    this.position += BLOCK * this.pitch;
    if (this.loops) this.position %= length;
  }
}

class Echo {
  constructor(delay, feedback, brightness) {
    const count = 2 * Math.round((0.36 * RATE) / brightness) + 3;
    const bump = (_, i) => (1 - Math.cos((2 * Math.PI * i) / (count - 1))) / (count - 1);
    this.weights = Float64Array.from({ length: count }, bump);
    this.feedback = Math.min(feedback, 0.95);
    const length = Math.round(Math.max(delay, 0.05) * RATE) + (count >> 1);
    this.past = [new Float64Array(length), new Float64Array(length)];
  }

  apply(block) {
    const { weights, feedback } = this;
    block.forEach((side, isRight) => {
      const past = this.past[isRight];
      for (let i = 0; i < BLOCK; i++) {
        for (let k = 0; k < weights.length; k++) side[i] += past[i + k] * weights[k] * feedback;
      }
      past.copyWithin(0, BLOCK).set(side, past.length - BLOCK);
    });
  }
}

class Compressor {
  gain = 1;

  apply(block) {
    const [threshold, ratio, recovery, start] = [0.6, 6, 0.25, this.gain];
    let peak = threshold;
    for (const side of block) for (const sample of side) peak = Math.max(peak, Math.abs(sample));
    this.gain = Math.min((threshold / peak) ** (1 - 1 / ratio), start + BLOCK / RATE / recovery);
    const samples = this.gain < start ? RATE / 1000 : BLOCK;
    for (const side of block) {
      for (let i = 0; i < BLOCK; i++)
        side[i] *= start + (this.gain - start) * Math.min(i / samples, 1);
    }
  }
}

function limit(sample, knee = 0.7, room = 0.28) {
  const size = Math.abs(sample);
  return size <= knee
    ? sample
    : Math.sign(sample) * (knee + room * Math.tanh((size - knee) / room));
}

function seamless(samples) {
  const overlap = samples.length >> 2;
  const kept = samples.slice(0, samples.length - overlap);
  for (let i = 0; i < overlap; i++) {
    const rise = i / Math.max(overlap - 1, 1);
    kept[i] = samples[i] * rise + samples[kept.length + i] * (1 - rise);
  }
  return kept;
}

export class Mixer {
  sounds = new Map();
  early = new Map(); // orders that came before their sound
  voices = [];
  drones = new Map();
  music = null;
  musicName = "";
  compressor = new Compressor();
  volume = 1;
  wanted = 1;
  mixed = 0;
  beat = RATE / 2;
  firstBeat = 0;
  block = [new Float64Array(BLOCK), new Float64Array(BLOCK)];

  load(name, sound, level = 1) {
    this.sounds.set(name, Object.assign(sound, { level }));
    if (this.music && name === this.musicName) this.music.sound = sound;
    this.early.get(name)?.forEach((order) => order());
    this.early.delete(name);
  }

  unload(name) {
    this.sounds.delete(name);
  }

  later(name, delay, order) {
    this.early.set(name, (this.early.get(name) ?? new Map()).set(delay, order));
  }

  play(name, volume, pan, pitch, delay, onBeat) {
    const [sound, every] = [this.sounds.get(name), this.beat * onBeat];
    if (!sound)
      return this.later(name, delay, () => this.play(name, volume, pan, pitch, delay, onBeat));
    const wait =
      delay * RATE + (onBeat && (((this.firstBeat - this.mixed) % every) + every) % every);
    pitch = Math.max(pitch, 0.01);
    this.voices.push(
      new Voice({ sound, volume, wanted: volume, pan, pitch, position: -wait * pitch }),
    );
  }

  drone(name, level, pan, pitch) {
    const whole = this.sounds.get(name);
    if (!whole) return this.later(name, -1, () => this.drone(name, level, pan, pitch));
    if (!this.drones.has(name)) {
      const sound = whole.length === 2 ? whole : whole.map(seamless);
      this.drones.set(name, new Voice({ sound, loops: true, glide: DRONE_GLIDE }));
    }
    Object.assign(this.drones.get(name), { wanted: level, pan, pitch: clamp(pitch, 0.05, 20) });
  }

  play_music(name, level) {
    const [old, sound] = [this.music, this.sounds.get(name)];
    if (name !== this.musicName && old) {
      [old.wanted, this.music] = [0, null];
      this.voices.push(old);
      if (sound?.[0].length === old.sound[0].length && old.volume) {
        old.glide = MOOD_GLIDE / old.volume;
        this.music = new Voice({ ...old, sound, volume: 0 });
      }
    }
    this.musicName = name;
    if (name)
      this.music ??= new Voice({ sound: sound ?? SILENCE, loops: true, glide: MUSIC_GLIDE });
    if (this.music) this.music.wanted = level;
  }

  set_tempo(beatsPerMinute) {
    [this.beat, this.firstBeat] = [(RATE * 60) / beatsPerMinute, this.mixed];
  }

  set_echo(delay, feedback, brightness) {
    this.echo = feedback ? new Echo(delay, feedback, brightness) : null;
  }

  set_volume(volume) {
    this.wanted = volume;
  }

  hush() {
    this.voices = this.voices.filter((voice) => voice.position >= 0);
    this.early.clear();
    for (const drone of this.drones.values()) drone.wanted = 0;
    if (this.music) Object.assign(this.music, { wanted: 0, glide: MUSIC_GLIDE });
  }

  next_block() {
    const [block, sounding] = [this.block, []];
    for (const side of block) side.fill(0);
    for (const voice of this.voices) {
      if (voice.position + BLOCK * voice.pitch > 0) sounding.push(voice);
      else voice.position += BLOCK * voice.pitch;
    }
    for (const voice of sounding.slice(0, -MAX_VOICES)) voice.wanted = 0;
    if (this.music && !this.music.isDone) sounding.push(this.music);
    for (const voice of [...this.drones.values(), ...sounding]) voice.addTo(block);
    this.voices = this.voices.filter((voice) => !voice.isDone);
    for (const [name, voice] of this.drones) if (voice.isDone) this.drones.delete(name);

    this.echo?.apply(block);
    this.compressor.apply(block);
    for (const side of block) {
      for (let i = 0; i < BLOCK; i++) {
        side[i] = limit(side[i]) * (this.volume + (this.wanted - this.volume) * ramp(i));
      }
    }
    this.volume = this.wanted;
    this.mixed += BLOCK;
    return block;
  }
}

if (globalThis.AudioWorkletProcessor) {
  class Output extends AudioWorkletProcessor {
    mixer = new Mixer();
    used = BLOCK;

    constructor() {
      super();
      this.port.onmessage = ({ data: [order, ...details] }) => this.mixer[order](...details);
    }

    process(_, [[left, right]]) {
      for (let i = 0; i < left.length; i++, this.used++) {
        if (this.used === BLOCK) [this.block, this.used] = [this.mixer.next_block(), 0];
        left[i] = this.block[0][this.used];
        right[i] = this.block[1][this.used];
      }
      return true;
    }
  }
  registerProcessor("mixer", Output);
}
