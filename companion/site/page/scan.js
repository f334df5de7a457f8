// Reads a QR code through the camera, or from a picture of one.
import { dialog, element } from "./dialog.js";
import QrScanner from "./qr-scanner/qr-scanner.min.js";

const DETAILED = { returnDetailedScanResult: true };
const SIDES = [1600, 1000, 2400]; // pixels. A photo of a screen reads at one size and not at another

// The library's own region is scaled down too far for a code of 2,000 characters.
function wholeFrame({ videoWidth: width, videoHeight: height }) {
  return { x: 0, y: 0, width, height, downScaledWidth: width, downScaledHeight: height };
}

async function inPicture(file) {
  const picture = await createImageBitmap(file);
  for (const side of SIDES) {
    const scale = side / Math.max(picture.width, picture.height);
    const canvas = element("canvas", { width: picture.width * scale, height: picture.height * scale });
    canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
    const found = await QrScanner.scanImage(canvas, DETAILED).catch(() => null);
    if (found) return found.data;
  }
  throw new Error("no code");
}

export default function scan({ words }) {
  const video = element("video"), said = element("p", { textContent: words.aim, role: "status" });
  const picker = element("input", { type: "file", accept: "image/*", hidden: true });
  let camera;
  const fill = (answer) => {
    picker.onchange = () => inPicture(picker.files[0]).then(answer, () => (said.textContent = words.none));
    requestAnimationFrame(() => {
      camera = new QrScanner(video, ({ data }) => data && answer(data), { ...DETAILED, calculateScanRegion: wholeFrame });
      camera.start().catch(() => ((video.hidden = true), (said.textContent = words.noCamera)));
    });
    return [video, said, picker, element("button", { textContent: words.picture, onclick: () => picker.click() })];
  };
  return dialog(fill, words.cancel, "").finally(() => camera?.destroy());
}
