import type { Kind } from "../../sdk/index.ts";
import { clamp, type Point } from "../math.ts";
import type { Seat } from "../skin.ts";
import { element, setFill, setText } from "../ui/dom.ts";
import { toast } from "../ui/notices.ts";
import { faceOf } from "./art/face.ts";
import { type Hand, handSize } from "./hand.ts";
import { Sounds } from "./sounds.ts";
import { traitsOf } from "./traits.ts";

const refusalMs = 2600;

/** A place in the tray, which shows whichever card is in it. */
class Place {
  readonly #title = element("span", "");
  readonly #face = element("div", "face");
  #card: Kind | undefined;

  constructor(readonly element: HTMLElement) {
    element.append(this.#face, this.#title);
  }

  show(card: Kind | undefined): void {
    if (card === this.#card) return;
    this.#card = card;
    this.element.dataset.card = card?.name;
    this.#face.replaceChildren(faceOf(traitsOf(card)));
    setText(this.#title, traitsOf(card).card?.title ?? "");
  }
}

/** The hand, the next card and the energy, under the field. */
export class Tray {
  readonly element: HTMLElement;
  /** Where a card is being dragged, in CSS px of the window. */
  dragged: Point | undefined;
  readonly #places = Array.from({ length: handSize }, (_, place) => this.#place(place));
  readonly #next = new Place(element("div", "upcoming", element("span", "caption", "Next")));
  readonly #count = element("b", "");
  readonly #bar = element("div", "bar");
  readonly #energy = element("div", "energy", this.#count, this.#bar);
  readonly #refusal = Object.assign(element("p", "why panel"), { role: "alert" });
  readonly #sounds: Sounds;
  #wasFull = false;
  #wasRushed: boolean | undefined;

  /** `drop` hears where a dragged card is let go. */
  constructor(
    private readonly seat: Seat,
    private readonly hand: Hand,
    private readonly drop: (at: Point) => void,
  ) {
    this.#sounds = new Sounds(seat.sound);
    const cards = element("div", "hand", ...this.#places.map((place) => place.element));
    this.element = element("div", "tray", this.#refusal, this.#next.element, cards, this.#energy);
    seat.view.on("tick", () => {
      if (seat.view.cut) [this.#wasFull, this.#wasRushed] = [true, undefined];
    });
    hand.on("picked", () => this.#sounds.play("pick"));
    hand.on("refused", (why) => {
      setText(this.#refusal, why);
      this.#refusal.animate({ opacity: [1, 1, 0], offset: [0, 0.8, 1] }, refusalMs);
      seat.sound.buzz();
    });
  }

  update(): void {
    const { hand } = this;
    const { deck, energy } = hand;
    this.element.hidden = !deck;
    if (!deck) return;
    for (const [i, place] of this.#places.entries()) {
      const card = hand.cardAt(i);
      place.show(card);
      place.element.ariaPressed = String(i === hand.picked);
      place.element.classList.toggle("unaffordable", hand.afforded(card) < 1);
      setFill(place.element, clamp(hand.afforded(card)));
    }
    this.#next.show(hand.cardAt(handSize));

    const most = traitsOf(deck.kind).deck?.most ?? 1;
    const [full, rushed] = [energy >= most, this.seat.view.tick >= deck.get("deck.rush_at")];
    setText(this.#count, String(Math.floor(energy)));
    this.#bar.style.setProperty("--fill", (energy / most).toFixed(3));
    this.#bar.style.setProperty("--most", String(most));
    this.#energy.classList.toggle("rushed", rushed);
    if (full && !this.#wasFull) this.#sounds.play("full");
    if (rushed && this.#wasRushed === false) {
      toast("Double energy");
      this.#sounds.play("rush");
    }
    [this.#wasFull, this.#wasRushed] = [full, rushed];
  }

  /** A press picks the card up. Letting go over the field plays it, and anywhere else leaves it picked. */
  #place(place: number): Place {
    const made = Object.assign(element("button", "", element("kbd", "", String(place + 1))), { type: "button" });
    const overField = ({ clientX: x, clientY: y }: PointerEvent) =>
      document.elementFromPoint(x, y) === this.seat.camera.canvas ? { x, y } : undefined;
    made.onpointerdown = (event) => {
      if (event.button !== 0) return;
      made.setPointerCapture(event.pointerId);
      this.hand.pick(place);
    };
    made.onpointermove = (event) => {
      if (made.hasPointerCapture(event.pointerId)) this.dragged = overField(event);
    };
    made.onpointerup = (event) => {
      const at = overField(event);
      if (at && this.hand.picked === place) this.drop(at);
    };
    made.onlostpointercapture = () => {
      this.dragged = undefined;
    };
    return new Place(made);
  }
}
