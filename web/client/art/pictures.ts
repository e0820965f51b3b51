// A studio's own art: a look whose shape is the path of an image beside the page, as in `art/sheep.svg`.

import type { Traits } from "../../sdk/index.ts";

const isPath = /^\w[\w/.-]*\.(svg|png|webp|jpe?g)$/i;

const pictures = new Map<string, { image?: HTMLImageElement; settled: Promise<void> }>();
let arrived = 0;

/** Rises whenever a picture has loaded, so that whatever was painted without it can be painted again. */
export const picturesArrived = () => arrived;

function entryOf({ look }: Traits) {
  const path = look?.shape ?? "";
  if (isPath.test(path) && !pictures.has(path)) {
    const image = Object.assign(new Image(), { src: path });
    const settled = image.decode().then(
      () => {
        pictures.set(path, { image, settled });
        arrived++;
      },
      () => console.warn(`The picture ${path} cannot be loaded. Is it in the folder of --web?`),
    );
    pictures.set(path, { settled });
  }
  return pictures.get(path);
}

/** A kind's picture, if it has one and that has loaded. The first call starts loading it. */
export const pictureOf = (traits: Traits) => entryOf(traits)?.image;

/** Calls back once a kind's picture has loaded or failed, and never if it has none. */
export const afterPicture = (traits: Traits, then: () => void) => void entryOf(traits)?.settled.then(then);
