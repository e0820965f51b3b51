// Loads a game's own images. A kind has one if its `look.shape` is a file path, such as `art/sheep.svg`.

import type { Traits } from "../../sdk/index.ts";

const imagePathPattern = /^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i;

const images = new Map<string, { image?: HTMLImageElement; settled: Promise<void> }>();
let loadedCount = 0;

/** Counts the images loaded so far. When it changes, cached drawings that lack an image must be redrawn. */
export const loadedImageCount = () => loadedCount;

function entryOf({ look }: Traits) {
  const path = look?.shape ?? "";
  if (imagePathPattern.test(path) && !images.has(path)) {
    const image = Object.assign(new Image(), { src: path });
    const settled = image.decode().then(
      () => {
        images.set(path, { image, settled });
        loadedCount++;
      },
      () => console.warn(`The picture ${path} cannot be loaded. Is it in the folder of --web?`),
    );
    images.set(path, { settled });
  }
  return images.get(path);
}

/** Returns a kind's image, if it has one and it has loaded. The first call starts loading it. */
export const imageOf = (traits: Traits) => entryOf(traits)?.image;

/** Calls back once a kind's image has loaded or failed. It never calls back if the kind has no image. */
export function onImageSettled(traits: Traits, callback: () => void): void {
  entryOf(traits)?.settled.then(callback);
}
