// The card reader's model, in Python's worker. Its twin is `services/camera/computer.py`.
import { READER_FILES } from "./build.js";

const RUNTIME = "reader/ort.wasm.bundle.min.mjs", WASM = "reader/ort-wasm-simd-threaded.wasm", MODEL = "reader/cards.onnx";
let loading, tell, ort, session, share = 0;

// `services/camera/phone_errors.py` has the words for each name.
const failure = (name, message = "") => Object.assign(new Error(message), { name });

function failAs(name) {
  return (error) => {
    throw failure(name, error.message);
  };
}

export function load(progress) {
  tell?.destroy();
  tell = progress;
  if (loading && share) tell(share); // it began while the photo was being taken
  return (loading ??= start().catch((error) => {
    [loading, share] = [null, 0];
    throw error;
  }));
}

async function start() {
  const total = READER_FILES[RUNTIME] + READER_FILES[WASM] + READER_FILES[MODEL];
  let done = 0;
  async function fetched(path) {
    const response = await fetch(new URL(path, import.meta.url)).catch(failAs("NoConnection"));
    if (!response.ok) throw failure("NotServed", `HTTP ${response.status}`);
    function count(part, onward) {
      done += part.length;
      share = done / total;
      tell(share);
      onward.enqueue(part);
    }
    const counted = response.body.pipeThrough(new TransformStream({ transform: count }));
    return new Response(counted).arrayBuffer().catch(failAs("NoConnection"));
  }
  // The runtime is fetched before it is imported, since a browser never retries a failed import.
  const [wasmBinary, model] = await Promise.all([WASM, MODEL, RUNTIME].map(fetched));
  ort = await import(`./${RUNTIME}`);
  Object.assign(ort.env.wasm, { wasmBinary, numThreads: 1 }); // threads have hung on iOS
  session = await ort.InferenceSession.create(model, { executionProviders: ["wasm"] });
}

function shrunk(picture, side) {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((n) => Math.max(1, Math.round(n * scale)));
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw failure("NoMemory"); // as Safari refuses a canvas
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  return pen;
}

// The browser sets it upright by its EXIF tag.
export async function open(bytes, mostPixels, longestSide, previewSide, swatchSide) {
  const picture = await createImageBitmap(new Blob([bytes.toJs()])).catch(failAs("NoPicture"));
  let pen;
  try {
    if (picture.width * picture.height > mostPixels) throw failure("TooLarge");
    pen = shrunk(picture, longestSide);
  } finally {
    picture.close();
  }
  const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const preview = await shrunk(pen.canvas, previewSide).canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 });
  const photo = new ort.Tensor("uint8", new Uint8Array(data.buffer), [height, width, 4]);
  async function run(...size) {
    const { indices, quality } = await session.run({ photo, size: new ort.Tensor("int64", size.map(BigInt)) });
    const [count, length] = indices.dims;
    return [Array.from({ length: count }, (_, row) => indices.data.subarray(row * length, (row + 1) * length)), quality.data];
  }
  const small = shrunk(pen.canvas, swatchSide);
  const swatch = new Uint8Array(small.getImageData(0, 0, small.canvas.width, small.canvas.height).data.buffer);
  return { width, height, preview: new Uint8Array(await preview.arrayBuffer()), swatch, run };
}
