import { Failure } from "../../../connection/http";

const longestSide = 2400;
const notAPicture = () => new Failure({ code: "bad_picture", message: "That is not a picture." });

/**
 * Redraws a picture as a JPEG of screen size. A design tool's export is often past the server's limit,
 * every guest has to download it, and a photograph may record where it was taken.
 */
export async function preparePicture(file: File): Promise<Blob> {
  // Some browsers would draw an SVG file here and others not.
  const bitmap = file.type !== "image/svg+xml" && (await createImageBitmap(file).catch(() => null));
  if (!bitmap) throw notAPicture();
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const paint = canvas.getContext("2d");
  if (!paint) throw notAPicture();
  paint.fillStyle = "white";
  paint.fillRect(0, 0, width, height);
  paint.imageSmoothingQuality = "high";
  paint.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", 0.86));
  if (!jpeg) throw notAPicture();
  return jpeg;
}
