import { Failure } from "../../../connection/http";

const longestSide = 2400;
const notAPicture = () => new Failure({ code: "bad_picture", message: "That is not a picture." });

/** An `<img>` turns a photograph upright in every browser, which `createImageBitmap` does not. */
async function decode(file: File): Promise<HTMLImageElement> {
  // Some browsers would draw an SVG file here and others not.
  if (file.type === "image/svg+xml") throw notAPicture();
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    return image;
  } catch {
    throw notAPicture();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * Redraws a picture as a JPEG of screen size. A design tool's export is often past the server's limit,
 * every guest has to download it, and a photograph may record where it was taken.
 */
export async function preparePicture(file: File): Promise<Blob> {
  const image = await decode(file);
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const paint = canvas.getContext("2d");
  if (!paint) throw notAPicture();
  paint.fillStyle = "white";
  paint.fillRect(0, 0, width, height);
  paint.imageSmoothingQuality = "high";
  paint.drawImage(image, 0, 0, width, height);
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.86));
  if (!jpeg) throw notAPicture();
  return jpeg;
}
