// Passes the orders of ../speaker.py to the mixer, and has sounds made where they cost no frame.

const RATE = 44100;
const FILE_LEVEL = 0.5; // as in lanterne/sound/files.py

/** `composed(name, hasFailed)` is called when the composer has done with a recipe. */
export async function openSound(downloaded, FS, tell, composed) {
  let context;
  try {
    context = new AudioContext({ sampleRate: RATE });
    await context.audioWorklet.addModule(new URL("mixer.js", import.meta.url));
  } catch {
    tell(isSecureContext ? "bad_sound" : "no_sound");
    return { order() {}, load() {}, decode() {}, compose() {}, follow() {} };
  }
  const mixer = new AudioWorkletNode(context, "mixer", {
    numberOfInputs: 0,
    outputChannelCount: [2],
  });
  mixer.connect(context.destination);

  // A page may not sound before a key or a tap. What was played until then is not saved up.
  let isWanted = true;
  const mayStart = () => navigator.userActivation?.hasBeenActive ?? true;
  const wake = () => isWanted && context.state !== "running" && context.resume();
  for (const name of ["keydown", "pointerdown", "pointerup", "touchend"]) {
    addEventListener(name, wake, true);
  }

  const load = (name, channels, level = 1) =>
    mixer.port.postMessage(
      ["load", name, channels, level],
      channels.map((each) => each.buffer),
    );
  let composer = null;
  const awaited = new Set();
  const done = (name, hasFailed) => awaited.delete(name) && composed(name, hasFailed);

  return {
    order(text) {
      const order = JSON.parse(text);
      if (mayStart()) wake(); // a gamepad's button allows it, and sends no event
      if (
        order[0] !== "play" ||
        context.state === "running" ||
        navigator.userActivation?.isActive
      ) {
        mixer.port.postMessage(order);
      }
    },
    load: (name, bytes, count) => load(name, channelsOf(bytes.toJs(), count)),
    async decode(path) {
      try {
        const sound = await context.decodeAudioData(FS.readFile(path).buffer);
        const side = (index) => sound.getChannelData(Math.min(index, sound.numberOfChannels - 1));
        load(path, [side(0).slice(), side(1).slice()], FILE_LEVEL);
      } catch {
        tell("bad_sound", path.split("/").pop());
      }
    },
    compose(name, module) {
      if (!composer) {
        composer = new Worker(new URL("composer.js", import.meta.url), { type: "module" });
        composer.postMessage(downloaded);
        composer.onerror = () => [...awaited].forEach((each) => done(each, true));
        composer.onmessage = ({ data: [made, bytes, count] }) => {
          if (bytes) load(made, channelsOf(bytes, count));
          done(made, !bytes);
        };
      }
      awaited.add(name);
      composer.postMessage([name, module]);
    },
    follow(isSeen) {
      isWanted = isSeen;
      if (!isSeen) context.suspend();
      else if (mayStart()) wake();
    },
  };
}

function channelsOf(bytes, count) {
  const all = new Float32Array(bytes.buffer);
  return count === 1 ? [all] : [0, 1].map((side) => all.filter((_, index) => index % 2 === side));
}
