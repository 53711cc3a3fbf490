// A browser takes its time over fonts and pictures, and Python cannot wait. So all those that the
// game has are read before it starts.

const MOST_PIXELS = 2 ** 27; // in all the frames of one picture: more than Python will take
const AS_IT_IS = { premultiplyAlpha: "none", colorSpaceConversion: "none" };

function* filesIn(FS, folder) {
  for (const name of FS.readdir(folder).filter((name) => !/^(\.\.?|numpy)$/.test(name))) {
    const path = `${folder}/${name}`;
    if (name.endsWith(".pyc")) continue;
    if (FS.isDir(FS.stat(path).mode)) yield* filesIn(FS, path);
    else yield path;
  }
}

function fromAddress(uri) {
  return Uint8Array.from(atob(uri.slice(uri.indexOf(",") + 1)), (letter) => letter.charCodeAt(0));
}

// Those that are inside a glTF model, or inside a file that it links to.
function picturesInModel(FS, path) {
  const bytes = FS.readFile(path);
  const isBinary = new TextDecoder().decode(bytes.subarray(0, 4)) === "glTF";
  const end = isBinary ? 20 + new DataView(bytes.buffer).getUint32(12, true) : bytes.length;
  const model = JSON.parse(new TextDecoder().decode(bytes.subarray(isBinary ? 20 : 0, end)));
  const linked = (uri) =>
    uri.startsWith("data:")
      ? fromAddress(uri)
      : FS.readFile(path.replace(/[^/]*$/, decodeURI(uri)));
  return (model.images ?? []).map(({ uri, bufferView }) => {
    if (uri) return linked(uri);
    const { buffer, byteOffset = 0, byteLength } = model.bufferViews[bufferView];
    const whole = model.buffers[buffer].uri
      ? linked(model.buffers[buffer].uri)
      : bytes.subarray(end + 8);
    return whole.subarray(byteOffset, byteOffset + byteLength);
  });
}

// Each frame of a GIF or a WebP that moves, with its milliseconds.
async function framesIn(data, type) {
  const decoder = new ImageDecoder({ data, type, colorSpaceConversion: "none" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const [{ frameCount }, frames] = [decoder.tracks.selectedTrack, []];
  for (let pixels = 0; frameCount > 1 && frames.length < frameCount && pixels < MOST_PIXELS;) {
    const { image } = await decoder.decode({ frameIndex: frames.length });
    frames.push([await createImageBitmap(image, AS_IT_IS), image.duration / 1000]);
    pixels += image.displayWidth * image.displayHeight;
    image.close();
  }
  return frames;
}

// `madeFrom` gives the picture, or the name of the font, that is in some bytes.
export async function readFiles(FS) {
  const known = []; // Python asks by content, as a game plays from a copy of its files
  let fonts = 0;
  const isSame = (a, b) => a.length === b.length && a.every((byte, n) => byte === b[n]);
  const madeFrom = (content) => known.find(({ bytes }) => isSame(bytes, content))?.made;

  async function readPicture(bytes) {
    if (madeFrom(bytes)) return;
    known.push({ bytes, made: await createImageBitmap(new Blob([bytes]), AS_IT_IS) });
  }

  async function read(path) {
    if (/\.(png|jpe?g|gif|bmp|webp)$/i.test(path)) await readPicture(FS.readFile(path));
    const [, kind] = /\.(gif|webp)$/i.exec(path) ?? [];
    if (kind && !FS.analyzePath(`${path}.frames`).exists) {
      const bytes = FS.readFile(path); // `export` has not made an atlas of it
      madeFrom(bytes).frames ??= await framesIn(bytes, `image/${kind.toLowerCase()}`);
    }
    if (/\.(glb|gltf)$/i.test(path))
      await Promise.allSettled(picturesInModel(FS, path).map(readPicture));
    if (/\.[ot]tf$/i.test(path) && !madeFrom(FS.readFile(path))) {
      const face = new FontFace(`font${fonts++}`, FS.readFile(path), { weight: "1 1000" });
      (self.document ?? self).fonts.add(await face.load());
      known.push({ bytes: FS.readFile(path), made: face.family });
    }
  }

  // A file that cannot be read is left out. Python names it, if the game asks for it.
  const readMore = (paths) => Promise.allSettled(paths.map(read));
  await readMore([...filesIn(FS, "/program")]);
  return { madeFrom, readMore };
}
