import { disc, lit, type Pen, slab, stroke } from "../../art/pen.ts";
import { boxOf, circlesOf, isBox, reachOf } from "../../bodies.ts";
import { ink, type Subject } from "./subject.ts";

/** A kind with no shape of its own is drawn as the body that it has, in its colour, trimmed with its team's. */
export function plain(pen: Pen, { traits, team }: Subject, color: string): void {
  const fill = traits.look?.color ? color : (team ?? color);
  if (!traits.body) return;
  if (isBox(traits.body)) {
    const { length, width } = boxOf(traits.body);
    slab(pen, 0, 0, length, width, team ?? lit(fill, -0.3), 2);
    stroke(pen, lit(fill, -0.75), 1);
    slab(pen, 0, 0, length * 0.8, width * 0.75, fill, 1.5);
    disc(pen, length * 0.28, 0, Math.min(length, width) * 0.1, lit(fill, 0.7));
    return;
  }

  // Its circles melt into one figure, with a dark rim, a trim, and light on its back.
  const circles = circlesOf(traits.body).sort((a, b) => a.x - b.x);
  const coat = (color: string, share: number, margin: number) => {
    for (const { x, y, radius } of circles) disc(pen, x, y, Math.max(0, radius * share + margin), color);
  };
  coat(ink, 1, 1);
  coat(team ?? lit(fill, -0.22), 1, 0);
  coat(fill, 1, team ? -2.6 : -1.4);
  coat(lit(fill, 0.14), 0.55, 0);
  // What is driven or has several parts passes for a creature, and eyes show its front.
  const head = circles.at(-1);
  if (!head || !(traits.controls || circles.length > 1)) return;
  if (head.radius < Math.max(...circles.map(({ radius }) => radius)) * 0.7)
    disc(pen, head.x, head.y, head.radius, lit(fill, -0.62));
  for (const side of [-1, 1]) {
    const [x, y, size] = [
      head.x + head.radius * 0.42,
      head.y + side * head.radius * 0.42,
      Math.max(1.8, head.radius * 0.24),
    ];
    disc(pen, x, y, size, "#ffffff");
    stroke(pen, ink, 0.6);
    disc(pen, x + size * 0.3, y, size * 0.55, ink);
  }
}

/** A picture faces right. It is fitted into the body, and stands on its team's colour. */
export function pictured(pen: Pen, { traits, team }: Subject, image: HTMLImageElement): void {
  const across = reachOf(traits.body) * 2;
  const { length, width } = isBox(traits.body) ? boxOf(traits.body) : { length: across, width: across };
  const scale = Math.min(length / image.naturalWidth, width / image.naturalHeight);
  const [long, wide] = [image.naturalWidth * scale, image.naturalHeight * scale];
  if (team) {
    slab(pen, 0, 0, long + 4, wide + 4, `${team}70`, isBox(traits.body) ? 3 : across);
    stroke(pen, team, 1.4);
  }
  pen.drawImage(image, -long / 2, -wide / 2, long, wide);
}
